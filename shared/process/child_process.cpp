#include "shared/process/child_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <system_error>
#include <thread>

#include <utility>
#include "shared/text/plain_text.hpp"

namespace nightshift::process {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

std::vector<std::string> environment_with(const std::vector<std::string>& changes) {
  std::vector<std::string> variables;
  for (char** variable = environ; *variable != nullptr; ++variable)
    variables.emplace_back(*variable);
  for (const std::string& change : changes) {
    const std::string prefix = change.substr(0, change.find('=')) + "=";
    std::erase_if(variables, [&](const std::string& old) { return old.starts_with(prefix); });
    if (change.starts_with(prefix)) variables.push_back(change);
  }
  return variables;
}

std::vector<char*> c_strings(std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1, nullptr);
  std::ranges::transform(strings, pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

std::array<int, 2> open_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::system_category());
  return ends;
}

}  // namespace

ChildProcess::ChildProcess(const std::vector<std::string>& command, const ChildOptions& options) {
  // All memory is allocated before the fork: another thread may hold the allocator's lock.
  std::vector<std::string> arguments = command;
  std::vector<std::string> variables = environment_with(options.environment);
  const std::vector<char*> argv = c_strings(arguments);
  const std::vector<char*> envp = c_strings(variables);
  const auto [output, child_output] = open_pipe();
  const auto [report, child_report] = open_pipe();
  const auto [child_input, input] = options.takes_input ? open_pipe() : std::array{-1, -1};
  const pid_t parent = getpid();

  id_ = fork();
  int error = errno;
  if (id_ == 0) {
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (getppid() != parent) _exit(1);
    if (options.takes_input) dup2(child_input, STDIN_FILENO);
    dup2(child_output, STDOUT_FILENO);
    if (!options.error_file.empty()) {
      const int flags = O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC;
      dup2(open(options.error_file.c_str(), flags, 0666), STDERR_FILENO);
    }
    execvpe(argv[0], argv.data(), envp.data());
    error = errno;
    _exit(::write(child_report, &error, sizeof error) > 0 ? 127 : 126);
  }

  close(child_output);
  if (options.takes_input) close(child_input);
  input_ = input;
  close(child_report);
  // A successful exec closes the report's pipe with nothing written.
  const bool failed = id_ < 0 || read(report, &error, sizeof error) > 0;
  close(report);
  if (failed) {
    close(output);
    close_input();
    if (id_ > 0) waitpid(id_, nullptr, 0);
    throw std::system_error(error, std::system_category(),
                            "cannot start " + plain_text(command[0]));
  }
  output_ = output;
}

ChildProcess::~ChildProcess() {
  close_input();
  signal(SIGTERM);
  if (!wait(3s)) {
    signal(SIGKILL);
    waitpid(id_, nullptr, 0);
  }
  close(output_);
}

std::optional<std::string> ChildProcess::read_line(std::chrono::milliseconds patience) {
  const Clock::time_point deadline = Clock::now() + patience;
  while (unread_.find('\n') == std::string::npos) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
    pollfd watched{.fd = output_, .events = POLLIN};
    const int ready = poll(&watched, 1, static_cast<int>(std::max(left, 0ms).count()));
    if (ready < 0 && errno == EINTR) continue;
    std::array<char, 4096> piece{};
    const ssize_t count = ready > 0 ? read(output_, piece.data(), piece.size()) : 0;
    if (count <= 0) return std::nullopt;
    unread_.append(piece.data(), static_cast<std::size_t>(count));
  }
  std::string line = unread_.substr(0, unread_.find('\n'));
  unread_.erase(0, line.size() + 1);
  return line;
}

std::optional<int> ChildProcess::wait(std::chrono::milliseconds patience) {
  const Clock::time_point deadline = Clock::now() + patience;
  while (!status_) {
    if (int raw = 0; waitpid(id_, &raw, WNOHANG) == id_) {
      status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : 128 + WTERMSIG(raw);
    } else if (Clock::now() >= deadline) {
      break;
    } else {
      std::this_thread::sleep_for(2ms);
    }
  }
  return status_;
}

bool ChildProcess::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = ::write(input_, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

void ChildProcess::close_input() {
  if (input_ >= 0) close(std::exchange(input_, -1));
}

void ChildProcess::signal(int number) const {
  // Once the child has been reaped, its process id may belong to another process.
  if (!status_) kill(id_, number);
}

}  // namespace nightshift::process
