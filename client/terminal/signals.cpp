#include "terminal/signals.hpp"

#include <array>
#include <atomic>
#include <csignal>

#include <unistd.h>

namespace warren::client {
namespace {

constexpr std::array end_signals{SIGINT, SIGTERM, SIGHUP};
constexpr std::array crash_signals{SIGSEGV, SIGBUS,  SIGABRT, SIGFPE,  SIGILL,  SIGTRAP, SIGSYS,
                                   SIGQUIT, SIGUSR1, SIGUSR2, SIGALRM, SIGXCPU, SIGXFSZ};

std::atomic<bool> is_ending = false;
std::atomic<bool> is_suspending = false;
std::atomic<bool> has_resumed = false;

// A signal handler must not allocate, so everything that it needs is prepared here.
std::array<char, 512> saved_reset_bytes{};
std::size_t saved_reset_size = 0;
termios original_modes{};
std::array<char, 65'536> signal_stack{};

void restore_and_die(int signal) {
  [[maybe_unused]] const auto written =
      ::write(STDOUT_FILENO, saved_reset_bytes.data(), saved_reset_size);
  ::tcsetattr(STDIN_FILENO, TCSANOW, &original_modes);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void on_suspend_signal(int /*signal*/) { is_suspending = true; }

void handle(int signal, void (*handler)(int)) {
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = SA_ONSTACK | SA_RESTART;
  ::sigaction(signal, &action, nullptr);
}

}  // namespace

Signals::Signals(std::string_view reset_bytes, const termios& modes) {
  saved_reset_size = reset_bytes.copy(saved_reset_bytes.data(), saved_reset_bytes.size());
  original_modes = modes;
  stack_t stack{};
  stack.ss_sp = signal_stack.data();
  stack.ss_size = signal_stack.size();
  ::sigaltstack(&stack, nullptr);

  for (const int signal : crash_signals) handle(signal, restore_and_die);
  for (const int signal : end_signals) handle(signal, [](int /*signal*/) { is_ending = true; });
  handle(SIGTSTP, on_suspend_signal);
  handle(SIGCONT, [](int /*signal*/) { has_resumed = true; });
  handle(SIGWINCH, [](int /*signal*/) {});  // The signal need only interrupt poll().
}

Signals::~Signals() {
  for (const int signal : crash_signals) handle(signal, SIG_DFL);
  for (const int signal : {SIGTSTP, SIGCONT, SIGWINCH}) handle(signal, SIG_DFL);
}

bool Signals::take_end() { return is_ending.exchange(false); }
bool Signals::take_suspend() { return is_suspending.exchange(false); }
bool Signals::take_resume() { return has_resumed.exchange(false); }

void Signals::suspend() {
  handle(SIGTSTP, SIG_DFL);
  std::raise(SIGTSTP);
  handle(SIGTSTP, on_suspend_signal);
}

}  // namespace warren::client
