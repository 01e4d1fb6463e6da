// Tests, in whole games, that the facts are all that a bot needs, that they tell no more than the
// words, and that the manual lists them.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <map>
#include <set>
#include <sstream>

#include "server/sim/state_hash.hpp"
#include "shared/footage/showing.hpp"
#include "shared/modes/night_watch/kinds.hpp"
#include "shared/text/text_file.hpp"
#include "tests/support/scrambled.hpp"
#include "tests/support/seeds.hpp"
#include "tests/support/tapped_game.hpp"
#include "tools/lab/batch/arena.hpp"

namespace nightshift::THIS_FILE {
namespace {

constexpr Ticks long_enough = std::chrono::hours(4);
const sim::Choices campaign{.campaign = true};

TEST(ScrambledBots, PlayTheSameGameWhenNoTextMakesSense) {
  for (const std::string mode : {"classic", "overtime", "funhouse", "night-watch"}) {
    const sim::Choices choices = mode == night_watch_name ? campaign : sim::Choices();
    const lab::Arena arena({.mode = mode, .bot = "careful", .choices = choices});
    for (std::uint64_t seed = 0; seed < (seeds_to_try(10) + 9) / 10; ++seed) {
      const lab::Outcome plain = arena.play(seed, {}).outcome;
      const sim::State scrambled =
          play_tapped(mode, choices, seed, plain.ticks,
                      [](View& view, std::vector<Event>& events) { scramble(view, events); });
      EXPECT_EQ(sim::state_hash(scrambled), plain.hash) << mode << ", seed " << seed;
    }
  }
}

// Something that the player was shown, and the facts beside it.
struct Saying {
  std::string place;  // the sort of message
  std::string kind;
  std::string words;
  Facts facts;
};

// Every different saying in some campaigns.
class Sayings {
 public:
  Sayings() {
    for (std::uint64_t seed = 0; seed < 2; ++seed)
      play_tapped(night_watch_name, campaign, seed, long_enough, std::ref(*this));
  }

  void operator()(const View& view, const std::vector<Event>& events) {
    add({"prompt", "", view.self->prompt, view.self->facts});
    for (const Event& event : events) add({"event", event.kind, event.text, event.facts});
    if (view.objectives == last_.objectives && view.interactions == last_.interactions &&
        view.panels == last_.panels)
      return;
    last_ = view;
    for (const Objective& duty : view.objectives)
      add({"objective", duty.kind, duty.label, duty.facts});
    for (const Interaction& offer : view.interactions)
      add({"interaction", offer.kind, offer.label, offer.facts});
    for (const Panel& panel : view.panels) {
      // Its facts say which film to stage, and that film is what a person is shown.
      if (panel.kind == panel_kind::footage) continue;
      std::string all = panel.title;
      for (const Line& line : panel.lines) {
        const std::string words = line.label + "\n" + line.text;
        add({"line", line.kind, words, line.facts});
        all += "\n" + words;
      }
      add({"panel", panel.kind, all, panel.facts});
    }
  }

  // By their place, kind and words.
  std::multimap<std::string, Saying> found;

 private:
  void add(const Saying& saying) {
    const std::string key = fmt::format("{} {}: {}", saying.place, saying.kind, saying.words);
    const auto [first, last] = found.equal_range(key);
    if (std::none_of(first, last,
                     [&](const auto& old) { return old.second.facts == saying.facts; }))
      found.emplace(key, saying);
  }

  View last_;
};

// The entries of the manual's lists that are about this kind, joined.
std::string entries_on(const std::string& kind) {
  static const std::vector<std::string> entries = [] {
    std::vector<std::string> all{""};
    for (const std::string page : {"classic.md", "overtime.md", "night-watch.md"}) {
      const std::string text = read_text_file(NIGHTSHIFT_SOURCE "/docs/" + page).text;
      std::istringstream list(text.substr(text.find("<!-- kinds")));
      for (std::string line; std::getline(list, line);) {
        if (line.starts_with("- ") || line.starts_with("**")) all.emplace_back();
        all.back() += line + " ";
      }
    }
    return all;
  }();
  std::string joined;
  for (const std::string& entry : entries) {
    if (entry.find('`' + kind + '`') < entry.find(": ")) joined += entry;
  }
  return joined;
}

std::vector<std::string> fields_filled_in(const Facts& facts) {
  std::vector<std::string> names;
  const auto note = [&]<typename Value>(const char* name, const Value& value) {
    if (value != Value()) names.emplace_back(name);
  };
  Facts::fields(facts, note);
  return names;
}

void expect_listed(const Saying& saying) {
  if (!saying.kind.empty()) {
    EXPECT_NE(entries_on(saying.kind), "") << "the manual lacks " << saying.kind;
  }
  // The manual may explain a field under the kind or under the topic.
  const std::string entries = entries_on(saying.kind) + entries_on(saying.facts.topic);
  for (const std::string& field : fields_filled_in(saying.facts)) {
    if (field == "topic" && !entries_on(saying.facts.topic).empty()) continue;
    EXPECT_THAT(entries, testing::HasSubstr('`' + field + '`'))
        << saying.place << " " << saying.kind << " with the topic '" << saying.facts.topic << "'";
  }
}

// If the same words always come with the same facts, then the facts can hold no secret.
TEST(Facts, FollowFromTheWordsAndAreAllInTheManual) {
  const Sayings sayings;
  std::set<std::string> topics;
  for (const auto& [key, saying] : sayings.found) {
    EXPECT_EQ(sayings.found.count(key), 1U) << key;
    expect_listed(saying);
    topics.insert(saying.facts.topic);
  }
  EXPECT_THAT(topics, testing::IsSupersetOf({topic_kind::arriving, topic_kind::excuse,
                                             topic_kind::stand_in, topic_kind::delivered}));
}

}  // namespace
}  // namespace nightshift::THIS_FILE
