// To be isolated and shrunk, a text poses as a grid with one cell for each byte, on which every route is free.
#include "fuzz/targets/text_target.hpp"

#include <fmt/format.h>

#include "fuzz/targets/shrinking.hpp"
#include "problems/rules.hpp"
#include "problems/wording.hpp"
#include "properties/artifacts/artifact.hpp"
#include "properties/check/pursuit.hpp"
#include "properties/check/report.hpp"
#include "properties/check/trial.hpp"

namespace gridcheck::fuzz {
namespace {

namespace fs = std::filesystem;

/// The simplest cell, 0, is no byte at all. The next simplest are the digits, which can be read.
constexpr int first_byte = '0';

Instance as_grid(std::string_view text) {
  std::vector<Value> values{0};
  for (const char byte : text) values.push_back(1 + static_cast<std::uint8_t>(byte - first_byte));
  const Shape shape{1, static_cast<int>(values.size())};
  return corner_to_corner(Grid(shape, std::move(values)));
}

std::string as_text(const Instance& instance) {
  std::string text;
  for (const Value value : instance.grid.values()) {
    if (value > 0) text += static_cast<char>(value - 1 + first_byte);
  }
  return text;
}

class TextTarget final : public Target {
 public:
  TextTarget(std::string name, std::vector<std::string> (*make_seeds)(), void (*read)(std::string_view))
      : Target(std::move(name)), seeds_(make_seeds), read_(read) {}

  std::vector<std::string> seeds() const override { return seeds_(); }

  std::size_t longest_input() const override { return 2048; }

  std::string mutated(std::string_view input, std::size_t room, Random&, ByteMutator mutate_bytes) const override {
    std::string bytes(input);
    bytes.resize(std::max(room, input.size()));
    bytes.resize(mutate_bytes(reinterpret_cast<std::uint8_t*>(bytes.data()), input.size(), room));
    return bytes;
  }

  std::optional<std::string> fault(std::string_view input) override {
    const Outcome outcome = outcome_of(input);
    return outcome.failed() ? std::optional{"the reader " + outcome.cause} : std::nullopt;
  }

  std::optional<Exhibit> replay(const fs::path& file, const Options& options) const override {
    const std::optional<Failure> failure = tried(file, options);
    return failure ? std::optional{exhibit_of(*failure, file)} : std::nullopt;
  }

  std::optional<Exhibit> shrink(const fs::path& file, const Options& options) const override {
    const std::optional<Failure> failure = tried(file, options);
    if (!failure) return std::nullopt;
    const Generator generator(space_around(bytes_, {}, failure->instance));
    const Subject subject = for_shrinking(subject_, failure->outcome.verdict);
    Failure shrunk = pursue(generator, subject, *failure, options, {}).value_or(Finding{*failure}).shrunk;
    if (shrunk.outcome.verdict == Verdict::crash) shrunk.outcome.errors = last_words(bytes_, subject_, shrunk.instance);
    const fs::path saved = options.save_dir / fmt::format("{}-{:06x}", name(), fingerprint(shrunk.instance) & 0xffffff);
    write_bytes(saved, as_text(shrunk.instance));
    return exhibit_of(shrunk, saved);
  }

 private:
  Outcome outcome_of(std::string_view text) const {
    const std::vector<char> exact(text.begin(), text.end());  // So that ASan sees a read past the end.
    try {
      read_({exact.data(), exact.size()});
    } catch (const InputError& refusal) {
      if (const std::string message = refusal.what(); message.empty() || printable(message) != message) {
        return {.verdict = Verdict::bad_output, .cause = "refused it in words that are not fit to print: " + message};
      }
    } catch (const std::exception& error) {
      return {.verdict = Verdict::bad_output, .cause = std::string("failed: ") + error.what()};
    }
    return {.answer = 0};
  }

  std::optional<Failure> tried(const fs::path& file, const Options& options) const {
    Instance instance = as_grid(read_bytes(file));
    Outcome outcome = Trial(bytes_, subject_, options.timeout.value_or(default_timeout)).afresh(instance);
    if (!outcome.failed() || interrupted()) return std::nullopt;
    return Failure{std::move(instance), std::move(outcome), file.string(), std::nullopt, true};
  }

  Exhibit exhibit_of(const Failure& failure, const fs::path& file) const {
    const std::string text = as_text(failure.instance);
    return {
        fmt::format("{}: a failure on {}, {}\n\n{}\n\nthe reader {}\n{}saved: {}\n", name(), printable(failure.origin),
                    counted(std::ssize(text), "byte"), printable(text), printable(failure.outcome.cause),
                    quote_lines("its standard error", failure.outcome.errors), printable(file.string())),
        file};
  }

  std::vector<std::string> (*seeds_)();
  void (*read_)(std::string_view);
  Problem bytes_{.name = "bytes", .values = {0, 256}, .step = [](Step) { return Answer{0}; }};
  Subject subject_ = function_subject(
      name(), bytes_, [this](const Instance& instance) { return outcome_of(as_text(instance)); }, Host::isolated);
};

}  // namespace

std::unique_ptr<Target> text_target(std::string name, std::vector<std::string> (*seeds)(),
                                    void (*read)(std::string_view text)) {
  return std::make_unique<TextTarget>(std::move(name), seeds, read);
}

}  // namespace gridcheck::fuzz
