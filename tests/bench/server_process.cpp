#include "server_process.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <stdexcept>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

namespace tickhall::bench {
namespace {

void require(bool succeeded, const char* call) {
  if (!succeeded) throw std::system_error(errno, std::generic_category(), call);
}

std::vector<std::size_t> allowed_cores() {
  cpu_set_t allowed;
  require(sched_getaffinity(0, sizeof allowed, &allowed) == 0, "sched_getaffinity");
  std::vector<std::size_t> cores;
  for (std::size_t core = 0; core < CPU_SETSIZE; ++core) {
    if (CPU_ISSET(core, &allowed)) cores.push_back(core);
  }
  return cores;
}

void pin_to(std::size_t core) {
  cpu_set_t only;
  CPU_ZERO(&only);
  CPU_SET(core, &only);
  require(sched_setaffinity(0, sizeof only, &only) == 0, "sched_setaffinity");
}

// The usual limit of 1,024 is too few for a socket a match.
void allow_all_descriptors() {
  rlimit limit{};
  require(getrlimit(RLIMIT_NOFILE, &limit) == 0, "getrlimit");
  limit.rlim_cur = limit.rlim_max;
  require(setrlimit(RLIMIT_NOFILE, &limit) == 0, "setrlimit");
}

std::filesystem::path make_temporary_folder() {
  std::string name = std::filesystem::temp_directory_path() / "tickhall-bench-XXXXXX";
  require(mkdtemp(name.data()) != nullptr, "mkdtemp");
  return name;
}

[[noreturn]] void become(std::vector<std::string> command, int output) {
  // The server must not outlive a benchmark that is killed.
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  dup2(output, STDOUT_FILENO);
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (auto& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  execv(arguments.front(), arguments.data());
  _exit(EXIT_FAILURE);
}

std::string read_line(int descriptor) {
  std::string line;
  for (char next = 0; read(descriptor, &next, 1) == 1 && next != '\n';) line += next;
  return line;
}

}  // namespace

ServerProcess::ServerProcess(const std::filesystem::path& binary) : data_(make_temporary_folder()) {
  allow_all_descriptors();
  std::array<int, 2> output{};
  require(pipe2(output.data(), O_CLOEXEC) == 0, "pipe2");

  const auto cores = allowed_cores();
  pin_to(cores.front());
  pid_ = fork();
  require(pid_ >= 0, "fork");
  if (pid_ == 0) {
    become({binary, "serve", "--host", "127.0.0.1", "--port", "0", "--threads", "1", "--data", data_,
            "--unlimited-from", "127.0.0.1/32"},
           output[1]);
  }
  pin_to(cores.back());

  close(output[1]);
  const std::string line = read_line(output[0]);
  close(output[0]);
  if (!line.starts_with("listening on ")) {
    clean_up();
    throw std::runtime_error(fmt::format("{} did not start", binary.string()));
  }
  port_ = static_cast<std::uint16_t>(std::stoi(line.substr(line.rfind(':') + 1)));
}

ServerProcess::~ServerProcess() {
  clean_up();
}

std::chrono::nanoseconds ServerProcess::cpu_time() const {
  clockid_t clock{};
  timespec used{};
  require(clock_getcpuclockid(pid_, &clock) == 0 && clock_gettime(clock, &used) == 0, "the server's CPU clock");
  return std::chrono::seconds(used.tv_sec) + std::chrono::nanoseconds(used.tv_nsec);
}

double ServerProcess::resident_kib() const {
  std::ifstream status(fmt::format("/proc/{}/status", pid_));
  for (std::string word; status >> word;) {
    if (word == "VmRSS:" && status >> word) return std::stod(word);
  }
  throw std::runtime_error("the server is no longer running");
}

void ServerProcess::stop() {
  int status = 0;
  kill(pid_, SIGTERM);
  waitpid(std::exchange(pid_, 0), &status, 0);
  if (status != 0) throw std::runtime_error("the server did not exit cleanly");
}

void ServerProcess::clean_up() noexcept {
  if (pid_ > 0) {
    kill(pid_, SIGKILL);
    waitpid(pid_, nullptr, 0);
  }
  std::error_code ignored;
  std::filesystem::remove_all(data_, ignored);
}

}  // namespace tickhall::bench
