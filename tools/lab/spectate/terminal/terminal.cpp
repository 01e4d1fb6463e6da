#include "tools/lab/spectate/terminal/terminal.hpp"

#include <langinfo.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>

#define NCURSES_NOMACROS
#include <curses.h>
#include "shared/process/interruption.hpp"

namespace nightshift::lab::spectate {
namespace {

struct Shade {
  short of_256;
  short of_8;
  attr_t plain;  // with 8 colours or none
};

// In the order of Ink, and of Paper.
constexpr auto inks = std::to_array<Shade>({{244, COLOR_WHITE, A_DIM},
                                            {251, COLOR_WHITE, A_NORMAL},
                                            {231, COLOR_WHITE, A_BOLD},
                                            {81, COLOR_CYAN, A_BOLD},
                                            {203, COLOR_RED, A_BOLD},
                                            {221, COLOR_YELLOW, A_NORMAL},
                                            {84, COLOR_GREEN, A_BOLD},
                                            {177, COLOR_MAGENTA, A_NORMAL},
                                            {66, COLOR_WHITE, A_NORMAL},
                                            {131, COLOR_RED, A_DIM},
                                            {130, COLOR_YELLOW, A_DIM},
                                            {218, COLOR_MAGENTA, A_BOLD}});
static_assert(inks.size() == static_cast<std::size_t>(Ink::script) + 1);
constexpr auto papers = std::to_array<short>({16, 233, 235, 17, 234, 52, 237, 58});

short pair_of(std::size_t ink, std::size_t paper) {
  return static_cast<short>(1 + ink * papers.size() + paper);
}

bool has_full_palette() { return COLORS >= 256 && COLOR_PAIRS > pair_of(inks.size(), 0); }

bool start_colours() {
  const char* refusal = std::getenv("NO_COLOR");
  if ((refusal != nullptr && *refusal != '\0') || !has_colors()) return false;
  start_color();
  for (std::size_t ink = 0; ink < inks.size(); ++ink) {
    if (!has_full_palette()) {
      init_pair(static_cast<short>(1 + ink), inks[ink].of_8, COLOR_BLACK);
      continue;
    }
    for (std::size_t paper = 0; paper < papers.size(); ++paper)
      init_pair(pair_of(ink, paper), inks[ink].of_256, papers[paper]);
  }
  return true;
}

std::string capability(const char* name) {
  const char* code = tigetstr(name);
  return code != nullptr ? code : "";
}

// A signal handler may not call ncurses, so what is needed to restore the terminal is saved in
// advance.
struct Undo {
  termios modes;
  std::array<char, 256> codes;
  std::size_t size;
};
Undo undo;

std::vector<int> fatal_signals() {
  std::vector<int> all = process::stop_signals();
  all.insert(all.end(), {SIGQUIT, SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGALRM, SIGUSR1,
                         SIGUSR2, SIGXCPU});
  return all;
}

void restore_and_die(int number) {
  [[maybe_unused]] const auto written = write(STDOUT_FILENO, undo.codes.data(), undo.size);
  tcsetattr(STDOUT_FILENO, TCSANOW, &undo.modes);
  std::signal(number, SIG_DFL);
  std::raise(number);
}

int key_of(int code) {
  constexpr auto keys = std::to_array<std::pair<int, int>>({{KEY_LEFT, key::left},
                                                            {KEY_RIGHT, key::right},
                                                            {KEY_UP, key::up},
                                                            {KEY_DOWN, key::down},
                                                            {KEY_HOME, key::home},
                                                            {KEY_END, key::end}});
  const auto* found = std::ranges::find(keys, code, &std::pair<int, int>::first);
  if (found != keys.end()) return found->second;
  return code >= 'A' && code <= 'Z' ? code - 'A' + 'a' : code;
}

}  // namespace

std::unique_ptr<Terminal> Terminal::open() {
  if (tcgetattr(STDOUT_FILENO, &undo.modes) != 0) return nullptr;
  // Keys come from the terminal that is drawn on, even if standard input is something else.
  SCREEN* session = newterm(nullptr, stdout, isatty(STDIN_FILENO) != 0 ? stdin : stdout);
  if (session == nullptr) return nullptr;
  auto terminal = std::make_unique<Terminal>(session);
  return capability("cup").empty() ? nullptr : std::move(terminal);
}

Terminal::Terminal(screen* session)
    : session_(session),
      unicode_(std::string_view(nl_langinfo(CODESET)) == "UTF-8"),
      colour_(start_colours()) {
  const std::string codes =
      capability("sgr0") + capability("cnorm") + capability("rmkx") + capability("rmcup");
  undo.size = codes.copy(undo.codes.data(), undo.codes.size());
  for (const int number : fatal_signals()) std::signal(number, restore_and_die);
  cbreak();
  noecho();
  keypad(stdscr, true);
  nodelay(stdscr, true);
  set_escdelay(50);
  curs_set(0);
}

Terminal::~Terminal() {
  endwin();
  for (const int number : fatal_signals()) std::signal(number, SIG_DFL);
  delscreen(session_);
}

Grid Terminal::blank() const { return {COLS, LINES}; }

void Terminal::show(const Grid& grid) const {
  const bool full = colour_ && has_full_palette();
  for (int row = 0; row < grid.height(); ++row) {
    for (int column = 0; column < grid.width(); ++column) {
      const Cell& cell = grid.at(column, row);
      if (cell.glyph == 0) continue;
      const auto ink = static_cast<std::size_t>(cell.ink);
      attr_t style = inks[ink].plain;
      auto pair = static_cast<short>(colour_ ? 1 + ink : 0);
      if (full) {
        style &= A_BOLD;
        pair = pair_of(ink, static_cast<std::size_t>(cell.paper));
      }
      if (cell.badge) style |= A_REVERSE;
      const std::array<wchar_t, 2> text{unicode_ ? cell.glyph : ascii_for(cell.glyph)};
      cchar_t character;
      setcchar(&character, text.data(), style, pair, nullptr);
      mvadd_wch(row, column, &character);
    }
  }
  refresh();
}

std::vector<int> Terminal::read_keys(std::chrono::milliseconds patience) const {
  pollfd input{.fd = isatty(STDIN_FILENO) != 0 ? STDIN_FILENO : STDOUT_FILENO, .events = POLLIN};
  poll(&input, 1, static_cast<int>(patience.count()));
  if ((input.revents & (POLLHUP | POLLERR)) != 0) return {key::hang_up};
  // This is also where ncurses takes note of a new size.
  std::vector<int> keys;
  for (int code = getch(); code != ERR; code = getch()) keys.push_back(key_of(code));
  return keys;
}

}  // namespace nightshift::lab::spectate
