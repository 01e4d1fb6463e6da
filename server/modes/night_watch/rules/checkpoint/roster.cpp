#include "server/modes/night_watch/rules/checkpoint/roster.hpp"

#include "server/modes/night_watch/rules/messages.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"

namespace nightshift::night {
namespace {

constexpr auto presence_names = std::to_array<std::string_view>({"", "Due", "Inside", "Left"});
// An excuse goes to one of this many at the head of the rota, so that it is soon needed.
constexpr std::size_t excuse_reach = 2;
constexpr std::string_view excuse_subject = "Pass fault: ";

void mourn(const Shift& shift, Acquaintance& known) {
  known.loss = Loss::mourned;
  if (const Person& person = person_named(shift, known.name); !person.missed.empty())
    send_mail(shift,
              {shift.tuning.checkpoint.personnel, joined({"Absent: ", known.name}), person.missed});
}

bool is_expected(const Facts& facts, const Person& person) {
  if (acquaintance(facts.own, person.name).loss != Loss::none ||
      person.attendance == Attendance::never_listed || person.expires < facts.plan().date)
    return false;
  return person.attendance == Attendance::by_lot ||
         std::ranges::any_of(facts.plan().schedule, [&](const Occasion& occasion) {
           return occasion.deed == Deed::visitor && occasion.subject == person.name;
         });
}

void draw_up_list(const Shift& shift) {
  Checkpoint& post = shift.own.checkpoint;
  const CheckpointTuning& tuning = shift.tuning.checkpoint;
  for (const Person& person : tuning.crew) {
    if (!is_expected(shift, person)) continue;
    acquaintance(shift.own, person.name).presence = Presence::due;
    if (person.attendance != Attendance::by_lot) continue;
    const auto place = static_cast<std::ptrdiff_t>(post.lot.below(post.rota.size() + 1));
    post.rota.insert(post.rota.begin() + place, person.name);
  }
  // Leave is cancelled to make up for those who are gone.
  auto resting =
      tuning.off_duty - std::ranges::count(post.crew, Loss::mourned, &Acquaintance::loss);
  for (; resting > 0 && post.rota.size() > 1; --resting) {
    acquaintance(shift.own, post.rota.back()).presence = Presence::unlisted;
    post.rota.pop_back();
  }
}

}  // namespace

const Person& person_named(const Facts& facts, std::string_view name) {
  static const Person nobody;
  const std::vector<Person>& crew = facts.tuning.checkpoint.crew;
  const auto found = std::ranges::find(crew, name, &Person::name);
  return found == crew.end() ? nobody : *found;
}

void open_checkpoint(const Shift& shift) {
  Checkpoint& post = shift.own.checkpoint;
  for (const Person& person : shift.tuning.checkpoint.crew) {
    if (std::ranges::find(post.crew, person.name, &Acquaintance::name) == post.crew.end())
      post.crew.push_back({person.name});
  }
  for (Acquaintance& known : post.crew) {
    known.presence = Presence::unlisted;
    known.excuse.reset();
    if (known.loss == Loss::tonight) mourn(shift, known);
  }
  std::erase_if(shift.own.mail,
                [](const Letter& letter) { return letter.subject.starts_with(excuse_subject); });
  post.visitors.clear();
  post.rota.clear();
  post.decisions.clear();
  post.surplus = post.missed = post.complaints = post.sabotages = 0;
  draw_up_list(shift);
}

void post_lesson(const Shift& shift, Lesson lesson) {
  Checkpoint& post = shift.own.checkpoint;
  if (!has(post.posted, lesson)) post.posted.push_back(lesson);
}

void excuse_somebody(const Shift& shift, std::optional<Flaw> field) {
  Checkpoint& post = shift.own.checkpoint;
  if (post.rota.empty()) return;
  const std::string& name = post.rota[post.lot.below(std::min(post.rota.size(), excuse_reach))];
  Acquaintance& known = acquaintance(shift.own, name);
  if (known.excuse) return;
  const Flaw flaw = field.value_or(static_cast<Flaw>(post.lot.below(pass_fields)));
  known.excuse = flaw;
  const CheckpointTuning& tuning = shift.tuning.checkpoint;
  send_mail(
      shift,
      {tuning.personnel,
       joined({excuse_subject, name, ", ", name_in(flaw_names, flaw), ", ", shift.plan().date}),
       filled(tuning.excuses.at(static_cast<std::size_t>(flaw)), {{"name", name}})});
}

bool declines(const Facts& facts, const Person& person) {
  return has(facts.plan().unquestioned, person.department);
}

void describe_crew_list(const Facts& facts, Panel& panel, std::string_view only) {
  add_line(panel, line_kind::field, "Today", facts.plan().date);
  for (const Acquaintance& known : facts.own.checkpoint.crew) {
    if (!only.empty() && known.name != only) continue;
    if (known.presence == Presence::unlisted) {
      if (!only.empty())
        add_line(panel, line_kind::text, {}, joined({only, " is not on tonight's list."}));
      continue;
    }
    const Person& person = person_named(facts, known.name);
    add_line(panel, line_kind::person, known.name,
             joined({person.number, " | ", person.department, " | ", person.expires, " | ",
                     name_in(presence_names, known.presence)}),
             packed(person.face));
  }
}

}  // namespace nightshift::night
