#include "formats/html.h"

#include "formats/libxml.h"
#include "formats/lines.h"

#include <libxml/HTMLparser.h>

#include <algorithm>
#include <memory>
#include <new>

namespace sokotty {
namespace {

bool is_among(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

class PageText {
public:
    void tag(std::string_view name, bool opens) {
        const int step = opens ? 1 : -1;
        if (is_among(name, {"head", "script", "style"})) {
            hidden_ += step;
        } else if (name == "br") {
            text_ += opens ? "\n" : "";
        } else if (is_among(name, {"pre", "textarea"})) {
            preformatted_ += step;
            end_paragraph();
        } else if (is_among(name, {"h1", "h2", "h3", "h4", "h5", "h6", "hr", "table"})) {
            end_paragraph();
        } else if (is_among(name, {"p", "div", "li", "tr", "td", "th", "dt", "dd", "ul", "ol",
                                   "blockquote", "section", "article", "center", "figcaption"})) {
            end_line();
        }
    }

    void add(std::string_view characters) {
        if (hidden_ > 0)
            return;
        if (preformatted_ > 0) {
            text_ += characters;
            return;
        }
        for (const char sign : characters) {
            if (!has_any(" \t\r\n", {&sign, 1}))
                text_ += sign;
            else if (!text_.empty() && text_.back() != ' ' && text_.back() != '\n')
                text_ += ' ';
        }
    }

    std::string take() { return std::move(text_); }

private:
    void end_line() {
        if (!text_.empty() && text_.back() != '\n')
            text_ += '\n';
    }

    void end_paragraph() {
        end_line();
        text_ += '\n';
    }

    std::string text_;
    int hidden_ = 0;
    int preformatted_ = 0;
};

/// Events rather than a tree: old pages never close their tags, and a tree has a greatest depth.
htmlSAXHandler page_handler() {
    htmlSAXHandler handler{};
    handler.startElement = [](void* page, const xmlChar* name, const xmlChar** /*attributes*/) {
        static_cast<PageText*>(page)->tag(characters_of(name), true);
    };
    handler.endElement = [](void* page, const xmlChar* name) {
        static_cast<PageText*>(page)->tag(characters_of(name), false);
    };
    handler.characters = [](void* page, const xmlChar* text, int size) {
        static_cast<PageText*>(page)->add({characters_of(text), static_cast<std::size_t>(size)});
    };
    handler.ignorableWhitespace = handler.characters;
    return handler;
}

} // namespace

bool has_html_tags(std::string_view text) {
    for (std::size_t at = 0; (at = text.find('<', at)) != std::string_view::npos;) {
        const std::string_view tag = text.substr(++at, 16);
        const std::string_view name = tag.substr(0, tag.find_first_of(" \t\r\n/>"));
        if (starts_with_word(tag, "!doctype html") || is_word(name, "html") ||
            is_word(name, "body") || is_word(name, "pre") || is_word(name, "br") ||
            is_word(name, "textarea"))
            return true;
    }
    return false;
}

std::string html_to_text(std::string_view html) {
    start_libxml();
    const std::unique_ptr<htmlParserCtxt, void (*)(htmlParserCtxtPtr)> parser(
        LIBXML(htmlNewParserCtxt)(), LIBXML(htmlFreeParserCtxt));
    if (!parser)
        throw std::bad_alloc();
    PageText page;
    *parser->sax = page_handler();
    parser->userData = &page;
    LIBXML(htmlCtxtReadMemory)
    (parser.get(), html.data(), static_cast<int>(html.size()), nullptr, "UTF-8",
     HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC);
    return page.take();
}

} // namespace sokotty
