#include "terminal/signals.hpp"

#include <array>
#include <atomic>
#include <csignal>

#include <unistd.h>

namespace warren::client {
namespace {

constexpr std::array endings{SIGINT, SIGTERM, SIGHUP};
constexpr std::array crashes{SIGSEGV, SIGBUS,  SIGABRT, SIGFPE,  SIGILL,  SIGTRAP, SIGSYS,
                             SIGQUIT, SIGUSR1, SIGUSR2, SIGALRM, SIGXCPU, SIGXFSZ};

std::atomic<bool> is_ending = false;
std::atomic<bool> is_suspending = false;
std::atomic<bool> has_resumed = false;

// A handler may allocate nothing, so all that it needs is made ready here.
std::array<char, 512> last_words{};
std::size_t last_words_size = 0;
termios first_modes{};
std::array<char, 65'536> spare_stack{};

void restore_and_die(int signal) {
  [[maybe_unused]] const auto written = ::write(STDOUT_FILENO, last_words.data(), last_words_size);
  ::tcsetattr(STDIN_FILENO, TCSANOW, &first_modes);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void note_suspend(int /*signal*/) { is_suspending = true; }

void handle(int signal, void (*handler)(int)) {
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = SA_ONSTACK | SA_RESTART;
  ::sigaction(signal, &action, nullptr);
}

}  // namespace

Signals::Signals(std::string_view farewell, const termios& modes) {
  last_words_size = farewell.copy(last_words.data(), last_words.size());
  first_modes = modes;
  stack_t stack{};
  stack.ss_sp = spare_stack.data();
  stack.ss_size = spare_stack.size();
  ::sigaltstack(&stack, nullptr);

  for (const int signal : crashes) handle(signal, restore_and_die);
  for (const int signal : endings) handle(signal, [](int /*signal*/) { is_ending = true; });
  handle(SIGTSTP, note_suspend);
  handle(SIGCONT, [](int /*signal*/) { has_resumed = true; });
  handle(SIGWINCH, [](int /*signal*/) {});  // It need only end a wait.
}

Signals::~Signals() {
  for (const int signal : crashes) handle(signal, SIG_DFL);
  for (const int signal : {SIGTSTP, SIGCONT, SIGWINCH}) handle(signal, SIG_DFL);
}

bool Signals::take_end() { return is_ending.exchange(false); }
bool Signals::take_suspend() { return is_suspending.exchange(false); }
bool Signals::take_resume() { return has_resumed.exchange(false); }

void Signals::suspend() {
  handle(SIGTSTP, SIG_DFL);
  std::raise(SIGTSTP);
  handle(SIGTSTP, note_suspend);
}

}  // namespace warren::client
