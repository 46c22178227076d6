#include "screens/kit/ui.h"

#include "core/error.h"
#include "render/theme.h"
#include "screens/kit/keymap.h"

namespace sokotty::inline screens::inline kit {

void Ui::wait_for_change(std::string_view label,
                         const std::function<void(const std::stop_token&)>& work) {
    bool is_done = false;
    try {
        wait_for(label, [&](const std::stop_token& stop) {
            work(stop);
            is_done = true;
        });
    } catch (const Error&) {
        if (!is_done)
            throw;
    }
}

void Ui::say(Sentence message) {
    tell({std::move(message), theme::plain});
}

void Ui::warn(Sentence message) {
    tell({std::move(message), theme::warning});
}

void Ui::confirm(const std::string& question, std::function<void()> on_yes) {
    ask(KeyQuestion{question, {{"y", "yes"}, {"n", "no"}}, [agree = std::move(on_yes)](Key key) {
                        if (key.is_printable() && (key.character == U'y' || key.character == U'Y'))
                            agree();
                        return true;
                    }});
}

Sentence Ui::with_keys(std::string_view sentence) {
    return keymap().with_keys(sentence);
}

} // namespace sokotty::inline screens::inline kit
