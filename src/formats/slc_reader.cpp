#include "formats/libxml.h"
#include "formats/lines.h"
#include "formats/rows.h"
#include "formats/slc.h"

#include <libxml/xmlreader.h>

#include <algorithm>
#include <memory>
#include <new>
#include <utility>

namespace sokotty::inline formats {
namespace {

struct XmlFault {
    std::size_t line = 0;
    std::string message;
    bool at_end = false;
};

class SlcReader {
public:
    SlcReader(std::string_view bytes, XmlEncoding encoding, const ReadContext& context)
        : context_(context), reader_(open(bytes, encoding), xmlFreeTextReader) {
        if (!reader_)
            throw std::bad_alloc();
        // Versions of the library differ in whether the error is const.
        const auto on_error = [](void* fault, auto error) {
            auto& first = *static_cast<std::optional<XmlFault>*>(fault);
            if (!first && error->level == XML_ERR_FATAL)
                first = {static_cast<std::size_t>(std::max(error->line, 1) - 1),
                         one_line(error->message != nullptr ? error->message : ""),
                         error->code == XML_ERR_DOCUMENT_END ||
                             error->code == XML_ERR_TAG_NOT_FINISHED};
        };
        xmlTextReaderSetStructuredErrorHandler(reader_.get(), on_error, &fault_);
    }

    Collection read(std::size_t first_line, bool has_end_tag) && {
        int status = 0;
        while ((status = xmlTextReaderRead(reader_.get())) == 1)
            visit_node();
        if (status != 0) {
            const XmlFault fault = fault_.value_or(XmlFault{0, "it cannot be read", false});
            context_.fail(first_line + fault.line, fault.at_end && !has_end_tag
                                                       ? "the XML ends early"
                                                       : "broken XML: " + fault.message);
        }
        return std::move(collection_);
    }

private:
    static xmlTextReaderPtr open(std::string_view bytes, XmlEncoding encoding) {
        start_libxml();
        const bool declared = encoding == XmlEncoding::declared;
        return xmlReaderForMemory(bytes.data(), static_cast<int>(bytes.size()), nullptr,
                                  declared ? nullptr : "UTF-8",
                                  XML_PARSE_NONET | (declared ? 0 : XML_PARSE_IGNORE_ENC));
    }

    [[nodiscard]] std::string_view name() const {
        return characters_of(xmlTextReaderConstLocalName(reader_.get()));
    }

    [[nodiscard]] std::string_view value() const {
        return characters_of(xmlTextReaderConstValue(reader_.get()));
    }

    std::string attribute(std::string_view wanted) {
        std::string found;
        while (xmlTextReaderMoveToNextAttribute(reader_.get()) == 1) {
            if (name() == wanted)
                found = one_line(value());
        }
        xmlTextReaderMoveToElement(reader_.get());
        context_.count(Counted::signs, found.size());
        return found;
    }

    void visit_node() {
        switch (xmlTextReaderNodeType(reader_.get())) {
        case XML_READER_TYPE_ELEMENT:
            context_.count(Counted::lines, 1);
            open_element();
            if (xmlTextReaderIsEmptyElement(reader_.get()) == 1)
                close_element();
            break;
        case XML_READER_TYPE_END_ELEMENT: close_element(); break;
        case XML_READER_TYPE_TEXT:
        case XML_READER_TYPE_CDATA:
        case XML_READER_TYPE_WHITESPACE:
        case XML_READER_TYPE_SIGNIFICANT_WHITESPACE: text_ += value(); break;
        default: break;
        }
    }

    void open_element() {
        if (name() == "LevelCollection") {
            collection_.author = attribute("Copyright");
        } else if (name() == "Level") {
            context_.count(Counted::levels, 1);
            level_ = {.title = attribute("Id"), .author = attribute("Copyright")};
        } else if (name() == "br") {
            text_ += '\n';
        } else if (name() == "L" || name() == "Title" || name() == "Description" ||
                   name() == "Email" || name() == "Url") {
            text_.clear();
        }
    }

    void close_element() {
        const std::string_view element = name();
        if (element == "L") {
            level_.rows.emplace_back(right_trimmed(text_));
        } else if (element == "Level") {
            Level board = level_of(std::move(level_.rows), context_);
            level_.rows = std::move(board.rows);
            level_.problem = std::move(board.problem);
            inherit_author(level_, collection_, context_);
            collection_.levels.push_back(std::exchange(level_, {}));
        } else if (element == "Title") {
            collection_.title = one_line(text_);
        } else if (element == "Description") {
            for (const Line& line : read_lines(trimmed(text_), context_))
                collection_.notes.emplace_back(right_trimmed(line.text));
        } else if ((element == "Email" || element == "Url") && !trimmed(text_).empty()) {
            collection_.notes.push_back(std::string(element) + ": " + one_line(text_));
        } else {
            return;
        }
        text_.clear();
    }

    ReadContext context_;
    std::optional<XmlFault> fault_;
    std::unique_ptr<xmlTextReader, void (*)(xmlTextReaderPtr)> reader_;
    Collection collection_;
    Level level_;
    std::string text_;
};

/// Editors and mail put these before the declaration, where XML allows nothing.
std::string_view without_padding(std::string_view text) {
    if (text.starts_with(byte_order_mark))
        text.remove_prefix(byte_order_mark.size());
    return trimmed(text.substr(0, text.find_last_not_of('\x1A') + 1));
}

} // namespace

bool is_slc(std::string_view text) {
    text = without_padding(text);
    if (!text.starts_with('<'))
        return false;
    while (text.starts_with("<?") || text.starts_with("<!")) {
        const std::size_t end = text.starts_with("<!--") ? text.find("-->") : 1;
        text.remove_prefix(std::min(text.size(), text.find('<', end)));
    }
    const std::string_view root = text.substr(0, text.find_first_of(" \t\r\n/>"));
    return root == "<SokobanLevels" || root.ends_with(":SokobanLevels");
}

Collection read_slc(std::string_view bytes, XmlEncoding encoding, const ReadContext& context) {
    if (bytes.starts_with(byte_order_mark))
        encoding = XmlEncoding::utf8;
    const std::string_view xml = without_padding(bytes);
    const bool has_end_tag = xml.find("SokobanLevels>", xml.find("</")) != std::string_view::npos;
    const auto first_line = static_cast<std::size_t>(std::count(bytes.data(), xml.data(), '\n'));
    return SlcReader(xml, encoding, context).read(first_line, has_end_tag);
}

} // namespace sokotty::inline formats
