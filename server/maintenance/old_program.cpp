// Runs an earlier release's warren-server, to fold the journals that it wrote.
#include <array>
#include <cstring>

#include <fcntl.h>
#include <fmt/ranges.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/errors.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "maintenance/folding.hpp"
#include "ops/server_storage.hpp"

namespace warren::maintenance {
namespace {

namespace fs = std::filesystem;

// Runs a program without the WARREN_* environment variables, and returns all that it printed. If
// the program fails, throws an error that includes the output.
std::string run(std::vector<std::string> arguments, const fs::path& output) {
  std::vector<char*> argv;
  argv.reserve(arguments.size() + 1);
  for (std::string& argument : arguments) argv.push_back(argument.data());
  argv.push_back(nullptr);
  std::vector<char*> variables;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    if (!std::string_view(*entry).starts_with("WARREN_")) variables.push_back(*entry);
  }
  variables.push_back(nullptr);

  const OpenFile file(output, O_WRONLY | O_CREAT | O_TRUNC);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_adddup2(&actions, file.descriptor(), stream);
  pid_t child = 0;
  const int error = posix_spawn(&child, argv[0], &actions, nullptr, argv.data(), variables.data());
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0)
    throw UsageError(fmt::format("cannot run {}: {}", arguments[0], std::strerror(error)));

  int status = 0;
  while (::waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  std::string printed = read_file(output).value_or("");
  if (status != 0)
    throw std::runtime_error(
        fmt::format("{} failed, so nothing was changed:\n{}", arguments[0], printed));
  return printed;
}

std::string release_of(const fs::path& program, const fs::path& output) {
  constexpr std::string_view start = "warren-server ";
  const std::string printed = run({program, "--version"}, output);
  if (!printed.starts_with(start))
    throw UsageError(fmt::format("{} is not a warren-server", program.string()));
  return printed.substr(start.size(), printed.find('\n') - start.size());
}

}  // namespace

// The old program sees only a copy, so whatever it does, only the import changes the real store.
std::string fold_journals_with(const fs::path& old_program, const settings::Settings& settings) {
  if (settings.store.empty() && !store::has_database(settings.data))
    throw UsageError(fmt::format(
        "{} holds no data of Warren's. Name the server's folder with --data DIR.", settings.data));
  const store::LockedDataFolder data_folder(settings.data);
  const fs::path folder = data_folder.path() / "folding";
  fs::remove_all(folder);
  make_private_folder(folder);
  const std::string release = release_of(old_program, folder / "output");

  const std::unique_ptr<store::Database> store = ops::open_store(settings, data_folder);
  if (export_journals(*store, release, folder) == 0) {
    fs::remove_all(folder);
    throw UsageError(fmt::format(
        "that program is Warren {}, which wrote no journal here. `warren-server admin held` names "
        "the release that each held world needs.",
        release));
  }
  std::vector<std::string> serve{old_program,        "serve", "--config", "/dev/null",
                                 "--data",           folder,  "--listen", "127.0.0.1:0",
                                 "--stop-when-idle", "1"};
  if (!settings.content.empty()) serve.insert(serve.end(), {"--content", settings.content});
  run(serve, folder / "output");

  const FoldedWorlds imported = import_folded(folder, *store, settings);
  std::string report = fmt::format("Warren {} has folded the journals of {}, with no turn lost.",
                                   release, count_with_noun(imported.count, "world"));
  if (!imported.problems.empty()) {
    throw std::runtime_error(fmt::format("{}\n{}\nIts log is {}.", report,
                                         fmt::join(imported.problems, "\n"),
                                         (folder / "output").string()));
  }
  fs::remove_all(folder);
  return report;
}

}  // namespace warren::maintenance
