// The skin workshop: the sheet, one tile beside what the terminal makes of it, and a board.
#pragma once
#include "screens/skins/sheet_picture.h"
#include "screens/skins/skin_draft.h"
#include "screens/skins/skin_screen.h"
#include "skin/cutout.h"
#include "store/skins/skin_library.h"

namespace sokotty::inline screens::inline skins {

class WorkshopScreen final : public SkinScreen {
public:
    /// Throws Error if the skin cannot be loaded.
    WorkshopScreen(Ui& ui, Look& look, const Game& game, SkinEntry entry);
    WorkshopScreen(const WorkshopScreen&) = delete;
    WorkshopScreen& operator=(const WorkshopScreen&) = delete;
    /// Work that was neither saved nor given up, as on Ctrl+C or a hang-up, goes into the library.
    ~WorkshopScreen() override;
    [[nodiscard]] std::string on_quit() override;

    [[nodiscard]] ActionGroups actions() const override;
    void draw(Canvas& canvas) override;
    [[nodiscard]] KeyLine key_line() override;
    void move(ListMove way) override;
    /// A file dropped on the terminal is put into the current tile.
    void on_paste(const std::string& text) override;
    bool cancel() override;
    std::optional<Instant> tick() override;

    void leave();
    void use();
    void zoom(int by);
    void next_board();
    void next_depth();
    void show_report();

    void turn(int quarter_turns, bool mirrored);
    void clear();
    void copy();
    void paste();
    void undo();
    void redo();
    void resample(std::string_view size);
    /// Of the current tile's kind of square, or of the whole skin.
    void recolor(bool whole, std::string_view degrees);

    void toggle_playing();
    void change_delay(int by);
    void add_frame();
    void remove_frame();
    void move_frame(int by);
    void fill_frames();

    void put(std::string_view path);
    /// These two require a picture that is being put.
    void adjust(void (*change)(Cutout&));
    void keep_picture();

    void replace_sheet(std::string_view path);
    void reload() override;

    enum class Saving : std::uint8_t { standard, own_layout, tile, shown_tile };
    void save(Saving what, std::string_view typed);

private:
    /// A picture on trial in the current tile.
    struct Placing {
        Image picture;
        Cutout cutout;
        std::shared_ptr<const Skin> skin;
    };

    [[nodiscard]] const SkinEntry& skin_entry() const override { return entry_; }
    [[nodiscard]] std::shared_ptr<const Skin> skin() const override;

    void choose(Point place);
    void change(Sheet sheet);
    void change(std::shared_ptr<const Skin> changed);
    /// Throws Error on the description tile, whose pixels are settings.
    void require_picture_tile() const;
    /// The piece that the current tile shows, still or moving.
    [[nodiscard]] std::optional<Role> piece() const;
    /// The same, but throws Error if there is none.
    [[nodiscard]] Role required_piece() const;
    /// The same, but throws Error unless the tile is a frame.
    [[nodiscard]] Role animated_piece() const;
    /// What changes when the file or a companion does; empty if there is no file.
    [[nodiscard]] std::string stamp() const;
    void watch_file();
    /// The work goes on in that file, which is watched from now on.
    void adopt(const std::string& path, Extent cut);
    void write_companions(const std::string& path);
    void write(Saving what, const std::string& path);

    [[nodiscard]] BoardPainter& painter();
    /// The squares of the board that take pixels from each tile.
    [[nodiscard]] Grid<std::vector<Point>> uses();
    [[nodiscard]] int sheet_size(Extent cut, ScreenSize room) const;
    void draw_sheet(Canvas& canvas, Rect area, const Grid<std::vector<Point>>& uses);
    void draw_tile(Canvas& canvas, Rect area, std::size_t uses);
    void draw_board(Canvas& canvas, Rect area, const std::vector<Point>& uses);
    [[nodiscard]] std::vector<std::string> tile_facts(std::size_t uses) const;
    [[nodiscard]] std::vector<std::string> placing_facts() const;

    SkinEntry entry_;
    std::string file_stamp_;
    SkinDraft draft_;
    Point place_;
    std::optional<Image> copied_;
    std::optional<Placing> placing_;
    std::string saved_path_;
    std::string companions_path_; ///< The file beside which the workshop has put companions.

    SheetPicture sheet_picture_;
    std::optional<int> zoom_;
    int sheet_size_ = 0;
    bool shows_level_ = false;
    Scene scene_;
    bool marks_uses_ = false;
    ColorDepth depth_ = ColorDepth::truecolor; ///< At most; the terminal may have fewer.
    std::optional<BoardPainter> painter_;
    std::optional<Instant> playing_since_;
};

[[nodiscard]] const ActionGroup& workshop_actions();
[[nodiscard]] const ActionGroup& placing_actions();

} // namespace sokotty::inline screens::inline skins
