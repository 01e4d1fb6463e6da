#include "server/modes/night_watch/rules/checkpoint/talk.hpp"

#include <utility>

#include "server/modes/night_watch/rules/checkpoint/roster.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"

namespace nightshift::night_watch {
namespace {

constexpr std::size_t max_questions = 3;   // on offer at once
constexpr std::size_t max_exchanges = 14;  // but no telling of a fact is ever dropped
constexpr float earshot = 8;
constexpr std::size_t bytes_a_second = 30;  // of speech
// Stands for the question from the personnel file, which anyone can answer.
constexpr int from_file = 0;
constexpr std::string_view file_option = "file";
constexpr std::string_view file_question = "Which department are you with?";

std::string sentence(std::string_view words) { return capitalised(words) + "."; }

// Returns null if the fact has been removed from the crew file since the game was saved.
const Fact* fact_on(const Person& person, const Told& told) {
  const auto found = std::ranges::find(person.facts, told.topic, &Fact::topic);
  return found == person.facts.end() ? nullptr : &*found;
}

void record(const Context& context, Visitor& visitor, std::string question, std::string answer,
            int fact = 0, std::string detail = {}) {
  speak(context, visitor, answer);
  std::vector<Exchange>& transcript = acquaintance(context.mode_state, visitor.name).transcript;
  const auto idle = std::ranges::find_if(transcript, [](const auto& one) { return one.fact <= 0; });
  if (transcript.size() >= max_exchanges && idle != transcript.end()) transcript.erase(idle);
  transcript.push_back({visitor.meeting.when,
                        std::move(question),
                        std::move(answer),
                        fact,
                        {.detail = std::move(detail)}});
}

// A stand-in also tells true facts, drawn the same way as the crew's. Returns false if there is no
// more to tell.
bool tell(const Context& context, Visitor& visitor, const std::string& prompt) {
  std::vector<Told>& told = acquaintance(context.mode_state, visitor.name).told;
  const std::vector<Fact>& facts = person_named(context, visitor.name).facts;
  const auto fact = std::ranges::find_if(facts, [&](const Fact& one) {
    return std::ranges::find(told, one.topic, &Told::topic) == told.end();
  });
  if (fact == facts.end()) return false;
  told.push_back({fact->topic, pick(context.mode_state.checkpoint.lot, fact->details),
                  !visitor.secret.stand_in});
  const auto number = static_cast<int>(told.size());
  visitor.meeting.told.push_back(number);
  visitor.secret.knows.push_back(number);
  record(context, visitor, prompt, filled(fact->tells, {{"it", told.back().detail}}), number,
         told.back().detail);
  return true;
}

const std::string& opener(const ConstContext& context, const Visitor& visitor) {
  const std::vector<std::string>& openers = context.tuning.checkpoint.openers;
  return openers[(visitor.number + visitor.meeting.told.size()) % openers.size()];
}

void chat(const Context& context, Visitor& visitor) {
  const std::string& prompt = opener(context, visitor);
  if (std::ssize(visitor.meeting.told) >= context.tuning.checkpoint.facts_in_meeting ||
      !tell(context, visitor, prompt))
    record(context, visitor, prompt, person_named(context, visitor.name).enough);
}

const Told& told_as(const ConstContext& context, const Visitor& visitor, int number) {
  return acquaintance(context.mode_state, visitor.name).told[static_cast<std::size_t>(number - 1)];
}

// A fact's written question can be used once. After that, a question is generated from the topic.
std::string question_on(const ConstContext& context, const Visitor& visitor, int number) {
  if (number == from_file) return std::string(file_question);
  const Told& told = told_as(context, visitor, number);
  const Fact* fact = fact_on(person_named(context, visitor.name), told);
  if (fact != nullptr && !fact->question.empty() && !told.asked) return fact->question;
  const std::vector<std::string>& forms = context.tuning.checkpoint.questions;
  return filled(forms[(visitor.number + static_cast<std::size_t>(number)) % forms.size()],
                {{"topic", told.topic}});
}

// A stand-in's guess is wrong, is the same each time, and is as fluent as the truth.
std::string recalled(const ConstContext& context, const Visitor& visitor, int number) {
  const Told& told = told_as(context, visitor, number);
  if (!visitor.secret.stand_in || has(visitor.secret.knows, number)) return told.detail;
  const Fact* fact = fact_on(person_named(context, visitor.name), told);
  std::vector<std::string> guesses = fact == nullptr ? std::vector<std::string>() : fact->details;
  std::erase(guesses, told.detail);
  Random random =
      random_stream(context.mode_state.seed + visitor.number, static_cast<unsigned>(number));
  return guesses.empty() ? "I forget" : pick(random, guesses);
}

std::string reply_with(const std::string& detail, const Person& person, const Told& told) {
  const Fact* fact = fact_on(person, told);
  const bool written = fact != nullptr && !fact->adds.empty() && !told.asked;
  return written ? joined({sentence(detail), " ", fact->adds}) : sentence(detail);
}

void complain(const Context& context, Visitor& visitor, std::string question) {
  record(context, visitor, std::move(question), person_named(context, visitor.name).complaint);
  if (std::exchange(visitor.meeting.complained, true)) return;
  ++context.mode_state.checkpoint.complaints;
  context.mode_state.standing -= context.tuning.checkpoint.complaint;
  context.events.report(event_kind::complained, visitor_entity(visitor), visitor.body.position);
}

void ask(const Context& context, Visitor& visitor, int number) {
  const Person& person = person_named(context, visitor.name);
  std::string question = question_on(context, visitor, number);
  if (std::ranges::count(visitor.meeting.asked, number) >= context.tuning.checkpoint.askings_borne)
    return complain(context, visitor, std::move(question));
  visitor.meeting.asked.push_back(number);
  if (number == from_file) {
    record(context, visitor, std::move(question), sentence(person.department));
  } else if (declines(context, person)) {
    record(context, visitor, std::move(question), context.tuning.checkpoint.declining);
  } else {
    const std::string detail = recalled(context, visitor, number);
    record(context, visitor, std::move(question),
           reply_with(detail, person, told_as(context, visitor, number)), -number, detail);
    acquaintance(context.mode_state, visitor.name)
        .told[static_cast<std::size_t>(number - 1)]
        .asked = true;
  }
}

}  // namespace

void begin_meeting(const Context& context, Visitor& visitor) {
  visitor.meeting = {joined({"Night ", std::to_string(context.mode_state.clock.night + 1), ", ",
                             clock_text(context.mode_state.clock.second())})};
}

void speak(const Context& context, Visitor& visitor, const std::string& words) {
  visitor.speaks_until =
      context.events.now + std::chrono::seconds(1 + words.size() / bytes_a_second);
  if (glm::distance(visitor.body.position, context.feet()) < earshot)
    context.events.say(event_kind::spoke, visitor_entity(visitor), visitor.body.position, words);
}

void greet(const Context& context, Visitor& visitor) {
  if (std::exchange(visitor.meeting.greeted, true)) return;
  const Person& person = person_named(context, visitor.name);
  record(context, visitor, {},
         visitor.leaving ? joined({visitor.name, ", signing out."}) : person.greeting);
  const std::vector<std::string>& enquiries = context.tuning.checkpoint.enquiries;
  std::string& missed = context.mode_state.checkpoint.unasked_after;
  if (missed.empty() || missed == visitor.name) return;
  record(
      context, visitor, {},
      filled(enquiries[visitor.number % enquiries.size()], {{"name", std::exchange(missed, {})}}));
}

void volunteer(const Context& context, Visitor& visitor) {
  if (acquaintance(context.mode_state, visitor.name).told.empty()) tell(context, visitor, {});
}

std::vector<int> askable(const ConstContext& context, const Visitor& visitor) {
  const auto count = static_cast<int>(acquaintance(context.mode_state, visitor.name).told.size());
  std::vector<int> numbers;
  for (int number = 1; number <= count; ++number) {
    if (!has(visitor.meeting.told, number)) numbers.push_back(number);
  }
  // The oldest fact stays, because it is the least likely to have been told by this same visitor.
  while (numbers.size() > max_questions) numbers.erase(numbers.begin() + 1);
  return numbers;
}

void describe_talk(const ConstContext& context, const Visitor& visitor, View& view) {
  Panel& panel = add_panel(view, panel_kind::transcript, visitor.name);
  panel.subject = visitor_entity(visitor);
  std::string_view when;
  for (const Exchange& exchange : acquaintance(context.mode_state, visitor.name).transcript) {
    if (std::exchange(when, exchange.when) != exchange.when)
      add_line(panel, line_kind::heading, {}, exchange.when);
    if (!exchange.question.empty()) add_line(panel, line_kind::question, {}, exchange.question);
    add_line(panel, line_kind::answer, visitor.name, exchange.answer, exchange.fact,
             exchange.facts);
  }
  offer(view, interaction_kind::chat, "Chat");
  const std::vector<int> numbers = askable(context, visitor);
  for (const int number : numbers)
    offer(view, interaction_kind::ask, question_on(context, visitor, number),
          std::to_string(number));
  if (numbers.empty())
    offer(view, interaction_kind::ask, std::string(file_question), std::string(file_option));
}

void talk(const Context& context, Visitor& visitor, const Interaction& interaction) {
  if (interaction.kind == interaction_kind::chat) return chat(context, visitor);
  ask(context, visitor,
      interaction.option == file_option ? from_file
                                        : static_cast<int>(number_in(interaction.option)));
}

}  // namespace nightshift::night_watch
