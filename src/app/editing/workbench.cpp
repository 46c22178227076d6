#include "app/editing/workbench.h"

#include "store/store.h"

#include <utility>

namespace sokotty::editing {

Workbench::Workbench(Store& store)
    : store_(&store), drafts_(store.texts()), editor_(draft_of(new_in_library())),
      kept_revision_(editor_.revision()) {}

bool Workbench::open(const Source& source) {
    keep();
    const std::optional<KeptDraft> kept = drafts_.find(source);
    if (kept)
        take_up(*kept);
    else
        replace(draft_of(source));
    return kept.has_value();
}

void Workbench::take_up(const KeptDraft& kept) {
    replace(kept.draft);
    drafts_.take_up(kept.name);
}

void Workbench::start_new() {
    const Source& source = editor_.source();
    replace(draft_of(source.shelf == Shelf::file ? Source{Shelf::file, source.place, source.name}
                                                 : new_in_library()));
}

void Workbench::replace(const Draft& draft) {
    keep();
    drafts_.put_aside();
    editor_ = Editor(draft);
    kept_revision_ = editor_.revision();
}

void Workbench::keep() {
    if (std::exchange(kept_revision_, editor_.revision()) == editor_.revision())
        return;
    if (editor_.is_unsaved())
        drafts_.keep(editor_.draft());
    else
        drafts_.drop();
}

Saved Workbench::save_to(const Source& target) {
    Saved saved = save(editor_.level(), target, *store_);
    editor_.mark_saved(saved.source);
    keep();
    return saved;
}

} // namespace sokotty::editing
