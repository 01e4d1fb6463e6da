#include "server/modes/night_watch/rules/checkpoint/evidence.hpp"

#include "server/modes/night_watch/rules/checkpoint/roster.hpp"
#include "server/modes/night_watch/rules/checkpoint/talk.hpp"

namespace nightshift::night_watch {
namespace {

constexpr std::array stains{Trace::spatter, Trace::drips, Trace::smudge};
constexpr std::array forged_hair{Hair::cropped, Hair::curly, Hair::flowing};

// A different face with the same skin and build, and with enough other changes to be noticed on a
// worn tape.
std::uint32_t other_photo(Random& random, Face face) {
  const Hair hair = pick(random, forged_hair);
  face.hair = hair == face.hair ? Hair::parted : hair;
  face.hair_colour = face.hair_colour <= HairColour::brown ? HairColour::blond : HairColour::black;
  face.glasses = face.glasses == Glasses::none ? Glasses::square : Glasses::none;
  return packed(face);
}

// Changes a vowel of the surname, or else adds a letter.
std::string misspelt(Random& random, std::string name) {
  constexpr std::string_view vowels = "aeiou";
  constexpr std::string_view unlike = "iuaei";
  std::vector<std::size_t> places;
  for (std::size_t at = name.rfind(' ') + 1; at < name.size(); ++at) {
    if (vowels.find(name[at]) != std::string_view::npos) places.push_back(at);
  }
  if (places.empty()) return name + "e";
  char& vowel = name[pick(random, places)];
  vowel = unlike[vowels.find(vowel)];
  return name;
}

// Swaps two digits, or else adds a digit.
std::string misnumbered(Random& random, std::string number) {
  std::vector<std::size_t> places;
  for (std::size_t at = 1; at < number.size(); ++at) {
    if (number[at] != number[at - 1]) places.push_back(at);
  }
  if (places.empty()) return number + "0";
  const std::size_t at = pick(random, places);
  std::swap(number[at - 1], number[at]);
  return number;
}

std::string other_department(const ConstContext& context, Random& random,
                             const std::string& mode_state) {
  std::vector<std::string_view> others;
  for (const Person& person : context.tuning.checkpoint.crew) {
    if (person.department != mode_state) others.emplace_back(person.department);
  }
  return others.empty() ? "Catering" : std::string(pick(random, others));
}

// A day in one of the two years before tonight's.
std::string lapsed(const ConstContext& context, Random& random, const std::string& date) {
  const int year = std::stoi(context.plan().date) - 1 - static_cast<int>(random.below(2));
  const std::string day = date.substr(std::min<std::size_t>(date.size(), 4));
  return std::to_string(year) + (day == "-02-29" ? "-02-28" : day);
}

void spoil(const ConstContext& context, Random& random, Visitor& visitor, Flaw field) {
  const Person& person = person_named(context, visitor.name);
  Pass& pass = visitor.pass;
  if (field == Flaw::photo) pass.photo = other_photo(random, person.face);
  if (field == Flaw::name) pass.name = misspelt(random, visitor.name);
  if (field == Flaw::number) pass.number = misnumbered(random, person.number);
  if (field == Flaw::department)
    pass.department = other_department(context, random, person.department);
  if (field == Flaw::expiry) pass.expires = lapsed(context, random, person.expires);
}

void forge(const Context& context, Visitor& visitor) {
  Random& random = context.mode_state.checkpoint.hidden;
  std::vector<Flaw> fields{Flaw::photo, Flaw::name, Flaw::number, Flaw::department, Flaw::expiry};
  if (const auto excuse = acquaintance(context.mode_state, visitor.name).excuse)
    std::erase(fields, *excuse);
  spoil(context, random, visitor, pick(random, fields));
}

void mark(const Context& context, Visitor& visitor) {
  Checkpoint& post = context.mode_state.checkpoint;
  Traces traces = unpack_traces(visitor.traces);
  const bool grip = has(post.taught, Lesson::grip) &&
                    (!has(post.taught, Lesson::seam) || post.hidden.below(3) != 0);
  traces.at(post.hidden.below(traces.size())) = grip ? Trace::grip : Trace::seam;
  visitor.traces = packed(traces);
}

// A UV lamp that has been left elsewhere in the building is no use at the window.
bool lamp_is_to_hand(const ConstContext& context) {
  return std::ranges::any_of(context.mode_state.items, [&](const Item& item) {
    return item.kind == ItemKind::uv_lamp &&
           (item.slot || item.room == context.building.lamp_hook.room);
  });
}

bool would_forget(const ConstContext& context, const Visitor& visitor) {
  const std::vector<Told>& told = acquaintance(context.mode_state, visitor.name).told;
  return std::ranges::any_of(askable(context, visitor), [&](int fact) {
    return told[static_cast<std::size_t>(fact - 1)].first_hand && !has(visitor.secret.knows, fact);
  });
}

}  // namespace

void issue_pass(const Context& context, Visitor& visitor) {
  const Person& person = person_named(context, visitor.name);
  visitor.pass = {packed(person.face), visitor.name, person.number, person.department,
                  person.expires};
  // Uses a separate random stream, because an excuse belongs to the person, and a secret may have
  // decided which person this is.
  Random random{context.mode_state.checkpoint.lot.next()};
  if (const auto excuse = acquaintance(context.mode_state, visitor.name).excuse)
    spoil(context, random, visitor, *excuse);
}

void stain(const Context& context, Visitor& visitor) {
  Random& lot = context.mode_state.checkpoint.lot;
  Traces traces = unpack_traces(visitor.traces);
  for (Trace& trace : traces) {
    const Trace fresh = pick(lot, stains);
    const bool stained = lot.unit() < context.tuning.checkpoint.stain_odds;
    if (trace < Trace::seam) trace = stained ? fresh : Trace::none;
  }
  visitor.traces = packed(traces);
}

bool can_expose(const ConstContext& context, const Visitor& visitor, Guise evidence) {
  const std::vector<Lesson>& taught = context.mode_state.checkpoint.taught;
  if (evidence == Guise::memory)
    return has(taught, Lesson::memory) && !declines(context, person_named(context, visitor.name)) &&
           would_forget(context, visitor);
  if (evidence == Guise::uv)
    return (has(taught, Lesson::seam) || has(taught, Lesson::grip)) && lamp_is_to_hand(context);
  if (evidence == Guise::manner) return has(taught, Lesson::manner);
  return evidence == Guise::papers;
}

void betray(const Context& context, Visitor& visitor, std::optional<Guise> wanted) {
  Random& random = context.mode_state.checkpoint.hidden;
  if (wanted && can_expose(context, visitor, *wanted)) return mar(context, visitor, *wanted);
  if (std::ranges::any_of(flaws_of(context, visitor),
                          [](Flaw flaw) { return flaw != Flaw::memory; }))
    return;
  if (can_expose(context, visitor, Guise::memory) &&
      random.unit() < context.tuning.checkpoint.memory_share)
    return;
  if (can_expose(context, visitor, Guise::manner) &&
      random.unit() < context.tuning.checkpoint.manner_share)
    return mar(context, visitor, Guise::manner);
  // A stand-in that has replaced somebody indoors has had the use of that person's real pass.
  const bool marked =
      can_expose(context, visitor, Guise::uv) && (visitor.leaving || random.below(2) == 0);
  mar(context, visitor, marked ? Guise::uv : Guise::papers);
}

void mar(const Context& context, Visitor& visitor, Guise evidence) {
  if (evidence == Guise::papers) forge(context, visitor);
  if (evidence == Guise::uv) mark(context, visitor);
  if (evidence == Guise::manner)
    visitor.quirk = static_cast<std::uint32_t>(
        context.mode_state.checkpoint.hidden.below(pose_kind::quirks.size()));
}

std::vector<Flaw> flaws_of(const ConstContext& context, const Visitor& visitor) {
  const Person& person = person_named(context, visitor.name);
  const Acquaintance& known = acquaintance(context.mode_state, visitor.name);
  const Pass& pass = visitor.pass;
  const Traces traces = unpack_traces(visitor.traces);
  const bool lit = can_expose(context, visitor, Guise::uv);
  std::vector<Flaw> flaws;
  const auto note = [&](Flaw flaw, bool shows) {
    if (shows && known.excuse != flaw) flaws.push_back(flaw);
  };
  note(Flaw::photo, pass.photo != visitor.look);
  note(Flaw::name, pass.name != visitor.name);
  note(Flaw::number, pass.number != person.number);
  note(Flaw::department, pass.department != person.department);
  note(Flaw::expiry, pass.expires != person.expires || pass.expires < context.plan().date);
  note(Flaw::unlisted, known.presence == Presence::unlisted);
  note(Flaw::twice, !visitor.leaving && known.presence > Presence::due);
  note(Flaw::memory, visitor.secret.stand_in && can_expose(context, visitor, Guise::memory));
  note(Flaw::seam, lit && std::ranges::count(traces, Trace::seam) > 0);
  note(Flaw::grip, lit && std::ranges::count(traces, Trace::grip) > 0);
  note(Flaw::manner, visitor.quirk.has_value());
  return flaws;
}

}  // namespace nightshift::night_watch
