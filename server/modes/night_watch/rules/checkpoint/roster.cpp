#include "server/modes/night_watch/rules/checkpoint/roster.hpp"

#include "server/modes/night_watch/rules/messages.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"

namespace nightshift::night_watch {
namespace {

constexpr auto presence_names = std::to_array<std::string_view>({"", "Due", "Inside", "Left"});
constexpr auto presence_topics =
    std::to_array<std::string_view>({"", topic_kind::due, topic_kind::inside, topic_kind::left});
// An excuse goes to one of the first this many people on the rota, so that the player soon needs
// it.
constexpr std::size_t excuse_reach = 2;

void mourn(const Context& context, Acquaintance& known) {
  known.loss = Loss::mourned;
  if (const Person& person = person_named(context, known.name); !person.missed.empty())
    send_mail(context, {context.tuning.checkpoint.personnel, joined({"Absent: ", known.name}),
                        person.missed});
}

bool is_expected(const ConstContext& context, const Person& person) {
  if (acquaintance(context.mode_state, person.name).loss != Loss::none ||
      person.attendance == Attendance::never_listed || person.expires < context.plan().date)
    return false;
  return person.attendance == Attendance::by_lot ||
         std::ranges::any_of(context.plan().schedule, [&](const Occasion& occasion) {
           return occasion.deed == Deed::visitor && occasion.subject == person.name;
         });
}

void draw_up_list(const Context& context) {
  Checkpoint& post = context.mode_state.checkpoint;
  const CheckpointTuning& tuning = context.tuning.checkpoint;
  for (const Person& person : tuning.crew) {
    if (!is_expected(context, person)) continue;
    acquaintance(context.mode_state, person.name).presence = Presence::due;
    if (person.attendance != Attendance::by_lot) continue;
    const auto place = static_cast<std::ptrdiff_t>(post.lot.below(post.rota.size() + 1));
    post.rota.insert(post.rota.begin() + place, person.name);
  }
  // Leave is cancelled to make up for those who are gone.
  auto resting =
      tuning.off_duty - std::ranges::count(post.crew, Loss::mourned, &Acquaintance::loss);
  for (; resting > 0 && post.rota.size() > 1; --resting) {
    acquaintance(context.mode_state, post.rota.back()).presence = Presence::unlisted;
    post.rota.pop_back();
  }
}

}  // namespace

const Person& person_named(const ConstContext& context, std::string_view name) {
  static const Person nobody;
  const std::vector<Person>& crew = context.tuning.checkpoint.crew;
  const auto found = std::ranges::find(crew, name, &Person::name);
  return found == crew.end() ? nobody : *found;
}

void open_checkpoint(const Context& context) {
  Checkpoint& post = context.mode_state.checkpoint;
  for (const Person& person : context.tuning.checkpoint.crew) {
    if (std::ranges::find(post.crew, person.name, &Acquaintance::name) == post.crew.end())
      post.crew.push_back({person.name});
  }
  for (Acquaintance& known : post.crew) {
    known.presence = Presence::unlisted;
    known.excuse.reset();
    if (known.loss == Loss::tonight) mourn(context, known);
  }
  std::erase_if(context.mode_state.mail,
                [](const Letter& letter) { return letter.facts.topic == topic_kind::excuse; });
  post.visitors.clear();
  post.rota.clear();
  post.decisions.clear();
  post.surplus = post.missed = post.complaints = post.sabotages = 0;
  draw_up_list(context);
}

void post_lesson(const Context& context, Lesson lesson) {
  Checkpoint& post = context.mode_state.checkpoint;
  if (!has(post.posted, lesson)) post.posted.push_back(lesson);
}

void excuse_somebody(const Context& context, std::optional<Flaw> field) {
  Checkpoint& post = context.mode_state.checkpoint;
  if (post.rota.empty()) return;
  const std::string& name = post.rota[post.lot.below(std::min(post.rota.size(), excuse_reach))];
  Acquaintance& known = acquaintance(context.mode_state, name);
  if (known.excuse) return;
  const Flaw flaw = field.value_or(static_cast<Flaw>(post.lot.below(pass_fields)));
  known.excuse = flaw;
  const CheckpointTuning& tuning = context.tuning.checkpoint;
  send_mail(
      context,
      {tuning.personnel,
       joined({"Pass fault: ", name, ", ", name_in(flaw_names, flaw), ", ", context.plan().date}),
       filled(tuning.excuses.at(static_cast<std::size_t>(flaw)), {{"name", name}}), false,
       about(topic_kind::excuse, {.person = name,
                                  .date = context.plan().date,
                                  .detail = std::string(name_in(flaw_names, flaw))})});
}

bool declines(const ConstContext& context, const Person& person) {
  return has(context.plan().unquestioned, person.department);
}

void describe_crew_list(const ConstContext& context, Panel& panel, std::string_view only) {
  panel.facts.date = context.plan().date;
  add_line(panel, line_kind::field, "Today", context.plan().date);
  for (const Acquaintance& known : context.mode_state.checkpoint.crew) {
    if (!only.empty() && known.name != only) continue;
    if (known.presence == Presence::unlisted) {
      if (!only.empty())
        add_line(panel, line_kind::text, {}, joined({only, " is not on tonight's list."}));
      continue;
    }
    const Person& person = person_named(context, known.name);
    add_line(panel, line_kind::person, known.name,
             joined({person.number, " | ", person.department, " | ", person.expires, " | ",
                     name_in(presence_names, known.presence)}),
             packed(person.face),
             about(name_in(presence_topics, known.presence), {.person = known.name,
                                                              .number = person.number,
                                                              .department = person.department,
                                                              .date = person.expires}));
  }
}

}  // namespace nightshift::night_watch
