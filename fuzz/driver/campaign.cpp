// libFuzzer's -fork mode would do much of this. But it lets hangs and failing seeds pass, and spends a short run on
// starting processes.
#include "fuzz/driver/campaign.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "harness/system/clock.hpp"
#include "harness/system/files.hpp"
#include "harness/system/scratch_folder.hpp"

namespace gridcheck::fuzz {
namespace {

std::string artifact_flag(const fs::path& home) { return fmt::format("-artifact_prefix={}/", home.string()); }

std::vector<Engine> start_workers(const Request& request, const Target& target, std::optional<Seconds> time,
                                  const fs::path& home) {
  const Options& options = request.options;
  std::vector<Engine> workers;
  for (int job = 0; job < options.jobs; ++job) {
    // Without this scaling, a worker's time goes to the slowest inputs. With it, a seed does not repeat a run.
    std::vector<std::string> flags{fmt::format("-entropic_scale_per_exec_time={:d}", !options.seed),
                                   "-print_final_stats=1",
                                   "-print_funcs=0",
                                   "-report_slow_units=1000000",
                                   artifact_flag(home),
                                   home / "corpus"};
    // It stops once the whole seconds that have passed are more than this.
    if (time) flags.push_back(fmt::format("-max_total_time={}", std::max(std::llround(time->count()) - 1, 1LL)));
    if (options.cases) flags.push_back(fmt::format("-runs={}", (*options.cases + job) / options.jobs));
    if (options.seed) flags.push_back(fmt::format("-seed={}", *options.seed + job));
    workers.emplace_back(request, target, std::move(flags), home / fmt::format("worker-{}.log", job + 1));
  }
  return workers;
}

/// Drops the inputs that reach nothing that smaller ones do not. If the merge does not finish, all of them stay.
void merge_corpus(const Request& request, const Target& target, const fs::path& home) {
  const fs::path corpus = home / "corpus";
  const std::vector<fs::path> before = files_in(corpus);
  const ScratchFolder kept;
  Engine merger(request, target, {"-merge=1", artifact_flag(home), kept.path(), corpus}, home / "merge.log");
  if (wait_for({&merger, 1}) != nullptr || interrupted()) return;
  fs::copy(kept.path(), corpus, fs::copy_options::skip_existing | fs::copy_options::recursive);
  for (const fs::path& file : before) {
    if (!fs::exists(kept.path() / file.filename())) fs::remove(file);
  }
}

}  // namespace

std::vector<fs::path> files_in(const fs::path& folder) {
  std::vector<fs::path> files;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (entry.is_regular_file()) files.push_back(entry.path());
  }
  std::ranges::sort(files);
  return files;
}

void write_seeds(const Target& target, const fs::path& folder) {
  make_folder(folder);
  int number = 0;
  for (const std::string& seed : target.seeds()) {
    write_file(folder / fmt::format("seed-{}-{}", target.name(), ++number), seed);
  }
}

Campaign run_campaign(const Request& request, const Target& target, std::optional<Seconds> time) {
  const fs::path home = "." / request.options.save_dir / "fuzz" / target.name();  // No path may pass for a flag.
  const fs::path corpus = home / "corpus";
  write_seeds(target, corpus);

  const auto began = Clock::now();
  const Seconds spent = childrens_processor_time();
  std::vector<Engine> workers = start_workers(request, target, time, home);
  const Engine* const failed = wait_for(workers);
  Campaign campaign{.stats = {}, .took = Clock::now() - began, .processor_time = childrens_processor_time() - spent};
  for (const Engine& worker : workers) {
    const EngineStats stats = stats_of(read_file(worker.log()));
    campaign.stats.executions += stats.executions;
    campaign.stats.edges = std::max(campaign.stats.edges, stats.edges);
    if (&worker != failed) continue;
    campaign.failed_log = worker.log().lexically_normal();
    campaign.stats.artifact = stats.artifact.lexically_normal();
  }

  if (const fs::path& artifact = campaign.stats.artifact; !artifact.empty()) {
    // So that every run fails at once until it is mended.
    fs::copy_file(artifact, corpus / artifact.filename(), fs::copy_options::skip_existing);
  }
  if (failed == nullptr && !interrupted()) merge_corpus(request, target, home);
  campaign.corpus_size = std::ssize(files_in(corpus));
  return campaign;
}

}  // namespace gridcheck::fuzz
