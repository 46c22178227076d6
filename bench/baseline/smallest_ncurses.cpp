// The least that an ncurses program can do to show a first frame.
#include <curses.h>

int main() {
    initscr();
    addstr("Moves 0  Pushes 0");
    refresh();
    getch();
    endwin();
}
