#include "formats/html.h"

#include "core/letter_case.h"
#include "formats/libxml.h"
#include "formats/lines.h"

#include <libxml/HTMLparser.h>

#include <algorithm>
#include <memory>
#include <new>

namespace sokotty::inline formats {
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

struct Parsing {
    htmlParserCtxt* parser;
    std::size_t deepest;
    std::size_t depth = 0;
    PageText page;
    std::optional<int> stopped_at; ///< A line, counted from 1.
};

/// The library searches all open tags for each one that closes, so their product is limited.
std::size_t deepest_nesting(std::size_t tags) {
    constexpr std::size_t most_searching = 100'000'000;
    constexpr std::size_t always_allowed = 100;
    return std::max(always_allowed, most_searching / (tags + 1));
}

void open_tag(void* context, const xmlChar* name, const xmlChar** /*attributes*/) {
    Parsing& parsing = *static_cast<Parsing*>(context);
    parsing.page.tag(characters_of(name), true);
    if (++parsing.depth > parsing.deepest) {
        parsing.stopped_at = parsing.parser->input->line;
        xmlStopParser(parsing.parser);
    }
}

void close_tag(void* context, const xmlChar* name) {
    Parsing& parsing = *static_cast<Parsing*>(context);
    parsing.page.tag(characters_of(name), false);
    if (parsing.depth > 0)
        --parsing.depth;
}

/// Events rather than a tree: old pages never close their tags, and a tree has a greatest depth.
htmlSAXHandler page_handler() {
    htmlSAXHandler handler{};
    handler.startElement = open_tag;
    handler.endElement = close_tag;
    handler.characters = [](void* parsing, const xmlChar* text, int size) {
        static_cast<Parsing*>(parsing)->page.add(
            {characters_of(text), static_cast<std::size_t>(size)});
    };
    handler.ignorableWhitespace = handler.characters;
    return handler;
}

} // namespace

bool has_html_tags(std::string_view text) {
    for (std::size_t at = 0; (at = text.find('<', at)) != std::string_view::npos;) {
        const std::string_view tag = text.substr(++at, 16);
        const std::string_view name = tag.substr(0, tag.find_first_of(" \t\r\n/>"));
        if (starts_with_ignoring_case(tag, "!doctype html") || equal_ignoring_case(name, "html") ||
            equal_ignoring_case(name, "body") || equal_ignoring_case(name, "pre") ||
            equal_ignoring_case(name, "br") || equal_ignoring_case(name, "textarea"))
            return true;
    }
    return false;
}

std::string declared_charset(std::string_view html) {
    // libxml2 would also convert by it, and stop at the first byte that does not fit.
    for (std::size_t at = 0; (at = html.find('<', at)) != std::string_view::npos;) {
        std::string_view tag = html.substr(++at);
        if (!starts_with_ignoring_case(tag, "meta"))
            continue;
        tag = tag.substr(0, tag.find_first_of("<>"));
        while (!tag.empty() && !starts_with_ignoring_case(tag, "charset"))
            tag.remove_prefix(1);
        const std::size_t name = tag.find_first_not_of("=\"' ", tag.find('='));
        if (name != std::string_view::npos)
            return std::string(tag.substr(name, tag.find_first_of("\"'/; ", name) - name));
    }
    return "";
}

std::string html_to_text(std::string_view html, const ReadContext& context) {
    constexpr std::size_t most_tags = 2'000'000;
    const auto tags = static_cast<std::size_t>(std::count(html.begin(), html.end(), '<'));
    if (tags > most_tags)
        throw TooLarge(std::string(context.name) +
                       ": too large: the limit is 2,000,000 tags in a page");
    start_libxml();
    const std::unique_ptr<htmlParserCtxt, void (*)(htmlParserCtxtPtr)> parser(htmlNewParserCtxt(),
                                                                              htmlFreeParserCtxt);
    if (!parser)
        throw std::bad_alloc();
    Parsing parsing{parser.get(), deepest_nesting(tags)};
    *parser->sax = page_handler();
    parser->userData = &parsing;
    htmlCtxtReadMemory(parser.get(), html.data(), static_cast<int>(html.size()), nullptr, "UTF-8",
                       HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET |
                           HTML_PARSE_IGNORE_ENC);
    if (parsing.stopped_at)
        context.fail(static_cast<std::size_t>(*parsing.stopped_at - 1),
                     "too many tags are left open");
    return parsing.page.take();
}

} // namespace sokotty::inline formats
