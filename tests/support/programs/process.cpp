#include "support/programs/process.hpp"

#include <csignal>
#include <thread>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/errors.hpp"
#include "core/files.hpp"

namespace warren {
namespace {

std::vector<char*> as_c_list(Arguments& strings) {
  std::vector<char*> list;
  for (std::string& text : strings) list.push_back(text.data());
  list.push_back(nullptr);
  return list;
}

Arguments serve_command(const Arguments& more, const std::string& port) {
  Arguments arguments{Server::program(), "serve", "--listen", "127.0.0.1:" + port};
  arguments.insert(arguments.end(), more.begin(), more.end());
  return arguments;
}

long figure_of(pid_t process, const char* file, const std::string& label) {
  const std::string text = read_file("/proc/" + std::to_string(process) + '/' + file).value();
  return std::stol(text.substr(text.find(label) + label.size()));
}

}  // namespace

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
  return true;
}

Process::Process(TempHome& home, const Arguments& arguments, const std::string& input)
    : out_(home.file()), errors_(home.file()) {
  start(home, arguments, home.file(input));
}

Process::Process(TempHome& home, const Arguments& arguments, const std::filesystem::path& terminal)
    : out_(terminal), errors_(home.file()) {
  start(home, arguments, terminal);
}

void Process::start(const TempHome& home, Arguments arguments, const std::filesystem::path& in) {
  // Most programs are killed in the end, so ThreadSanitizer must stop a program at its first race
  // if the race is to be noticed.
  Arguments environment{"HOME=" + home.path().string(), "TSAN_OPTIONS=halt_on_error=1"};
  for (const auto& [name, value] : home.variables)
    environment.push_back((name + '=').append(value));
  const std::vector<char*> argv = as_c_list(arguments);
  const std::vector<char*> envp = as_c_list(environment);
  const bool has_terminal = std::filesystem::is_character_file(in);
  pid_ = fork();
  ensure(pid_ >= 0, "cannot fork");
  if (pid_ > 0) return;
  prctl(PR_SET_PDEATHSIG, SIGKILL);  // Even a test that crashes leaves nothing running.
  if (has_terminal) {
    setsid();  // The first terminal that the child opens becomes its controlling terminal.
  } else {
    // The child leaves the test's terminal but stays in its session, since Linux compares
    // priorities only within a session.
    setpgid(0, 0);
    ioctl(open("/dev/tty", O_RDWR | O_CLOEXEC), TIOCNOTTY);
  }
  dup2(open(in.c_str(), O_RDWR), STDIN_FILENO);
  dup2(open(out_.c_str(), O_WRONLY), STDOUT_FILENO);
  dup2(open(errors_.c_str(), O_WRONLY), STDERR_FILENO);
  execve(argv[0], argv.data(), envp.data());
  _exit(127);
}

Process::~Process() {
  if (has_ended()) return;
  signal(SIGKILL);
  waitpid(pid_, nullptr, 0);
}

void Process::signal(int number) const { kill(pid_, number); }

void Process::freeze() const {
  signal(SIGSTOP);
  siginfo_t change{};
  ensure(waitid(P_PID, pid_, &change, WSTOPPED | WEXITED | WNOWAIT) == 0 &&
             change.si_code == CLD_STOPPED,
         "cannot freeze a program");
}

void Process::thaw() const { signal(SIGCONT); }

bool Process::has_ended() {
  if (int status = 0; !exit_code_ && waitpid(pid_, &status, WNOHANG) == pid_) {
    exit_code_ = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }
  return exit_code_.has_value();
}

int Process::exit_code() {
  eventually([this] { return has_ended(); });
  return exit_code_.value_or(-1);
}

long Process::memory_kib() const { return figure_of(pid_, "status", "\nRssAnon:"); }
long Process::pss_kib() const { return figure_of(pid_, "smaps_rollup", "\nPss:"); }

std::chrono::nanoseconds Process::cpu_time() const {
  clockid_t clock{};
  timespec time{};
  ensure(clock_getcpuclockid(pid_, &clock) == 0 && clock_gettime(clock, &time) == 0,
         "cannot read a program's CPU time");
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

std::string Process::out() const { return read_file(out_).value(); }
std::string Process::errors() const { return read_file(errors_).value(); }

bool Process::logs(const std::string& text) const {
  return eventually([&] { return errors().find(text) != std::string::npos; });
}

std::string await_address(Process& server) {
  eventually([&] { return server.out().ends_with('\n') || server.has_ended(); });
  const std::string prefix = "listening on ";
  const std::string lines = server.out();
  if (!lines.starts_with(prefix)) throw std::runtime_error("no server: " + server.errors());
  return lines.substr(prefix.size(), lines.find('\n') - prefix.size());
}

std::string& Server::program() {
  static std::string path = WARREN_SERVER;
  return path;
}

Server::Server(TempHome& home, const Arguments& more, const std::string& wanted_port)
    : Process(home, serve_command(more, wanted_port)), address(await_address(*this)) {
  const std::string lines = out();
  port = address.substr(address.find(':') + 1);
  if (const std::size_t end = lines.find("/metrics\n"); end != std::string::npos)
    metrics_port = std::to_string(std::stoi(lines.substr(lines.rfind(':', end) + 1)));
  if (const std::size_t start = lines.find("web page on"); start != std::string::npos)
    web_port =
        std::to_string(std::stoi(lines.substr(lines.rfind(':', lines.find('\n', start)) + 1)));
}

}  // namespace warren
