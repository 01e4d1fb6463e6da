// The kinds and states that Night Watch adds to levels, views and events.
#pragma once

#include <array>
#include <string_view>

#include "shared/world/building_kinds.hpp"
#include "shared/world/view.hpp"

namespace nightshift::inline world {

inline constexpr std::string_view night_watch_name = "night-watch";

// A cast member's `look`, and its place in the bays. Every list of the cast is in this order.
enum class Species : std::uint8_t { walrus, cow, owl, crocodile, cat, pig };
inline constexpr std::size_t cast_size = 6;

namespace stage_kind {
inline constexpr std::string_view office = "office";
inline constexpr std::string_view round = "round";
inline constexpr std::string_view rage = "rage";
inline constexpr std::string_view report = "report";
inline constexpr std::string_view finale = "finale";  // the walk to the van
inline constexpr std::string_view ending = "ending";
}  // namespace stage_kind

namespace entity_kind {
/// `look` is its bay, from 0.
inline constexpr std::string_view cast = "cast";
/// `look` is a packed face.
inline constexpr std::string_view crew = "crew";
/// The state is its kind.
inline constexpr std::string_view item = "item";
inline constexpr std::string_view chore = "chore";
/// A clue on a bay's floor
inline constexpr std::string_view mark = "mark";
/// The security camera in use
inline constexpr std::string_view camera = "camera";
/// Sent only to a player with low sanity
inline constexpr std::string_view phantom = "phantom";
/// A harmless figure, which its state names
inline constexpr std::string_view apparition = "apparition";
/// A lockdown, from `since` to `until`
inline constexpr std::string_view shutter = "shutter";  // it is where the visitor stands
/// The fixtures, each at the point to look at
inline constexpr std::string_view computer = "computer";
inline constexpr std::string_view vcr = "vcr";
inline constexpr std::string_view booth = "booth";  // the desk at the window
inline constexpr std::string_view hopper = "hopper";
inline constexpr std::string_view generator = "generator";
inline constexpr std::string_view cabinet = "cabinet";  // the archive's records
}  // namespace entity_kind

namespace entity_state {
/// The cast's, with `idle`
inline constexpr std::string_view run_down = "run_down";  // it needs winding
inline constexpr std::string_view hungry = "hungry";
inline constexpr std::string_view astray = "astray";  // it stands away from its bay
inline constexpr std::string_view walking = "walking";
inline constexpr std::string_view following = "following";
inline constexpr std::string_view tended = "tended";      // it is being fed or wound
inline constexpr std::string_view raging = "raging";      // the possessed one, in a rage
inline constexpr std::string_view husk = "husk";          // dead, and standing still
inline constexpr std::string_view prowling = "prowling";  // a husk that walks
/// The crew's, with `idle` and `walking`
inline constexpr std::string_view waiting = "waiting";  // for the player
inline constexpr std::string_view impatient = "impatient";
inline constexpr std::string_view working = "working";
inline constexpr std::string_view talking = "talking";
/// The generator's
inline constexpr std::string_view running = "running";
inline constexpr std::string_view failed = "failed";
/// A phantom's
inline constexpr std::string_view figure = "figure";  // Grinny's shape
inline constexpr std::string_view murmur = "murmur";
inline constexpr std::string_view footsteps = "footsteps";
inline constexpr std::string_view knocking = "knocking";
}  // namespace entity_state

namespace pose_kind {
/// The crew's
inline constexpr std::string_view thanking = "thanking";
inline constexpr std::string_view glaring = "glaring";
inline constexpr std::string_view pleading = "pleading";
inline constexpr std::string_view unravelling = "unravelling";
/// A stand-in's quirks
inline constexpr std::string_view lidless = "lidless";
inline constexpr std::string_view loose_eye = "loose_eye";
inline constexpr std::string_view loose_jaw = "loose_jaw";
inline constexpr std::string_view lolling = "lolling";
inline constexpr std::string_view strung = "strung";
inline constexpr std::array quirks{lidless, loose_eye, loose_jaw, lolling, strung};
}  // namespace pose_kind

namespace item_kind {
inline constexpr std::string_view feed = "feed";
inline constexpr std::string_view fuse = "fuse";
inline constexpr std::string_view winding_key = "winding_key";
inline constexpr std::string_view battery = "battery";
inline constexpr std::string_view uv_lamp = "uv_lamp";
inline constexpr std::string_view archive_key = "archive_key";
inline constexpr std::string_view tonic = "tonic";  // for the nerves
inline constexpr std::string_view clue_tape = "clue_tape";
}  // namespace item_kind

namespace chore_kind {
inline constexpr std::string_view music_box = "music_box";
inline constexpr std::string_view spill = "spill";
inline constexpr std::string_view heater = "heater";
inline constexpr std::string_view radio = "radio";
}  // namespace chore_kind

namespace objective_kind {
inline constexpr std::string_view leave_office = "leave_office";
inline constexpr std::string_view read_mail = "read_mail";
inline constexpr std::string_view keep_watch = "keep_watch";  // more work is due this round
inline constexpr std::string_view return_to_office = "return_to_office";
/// Its pager line has the generator's `storey`.
inline constexpr std::string_view repair = "repair";
/// `members` has whom to tend.
inline constexpr std::string_view feed = "feed";
inline constexpr std::string_view wind = "wind";
inline constexpr std::string_view lead = "lead";
/// It has a `storey` until it is found, and then its kind as `topic`.
inline constexpr std::string_view chore = "chore";
/// `count` is how many wait.
inline constexpr std::string_view visitor = "visitor";
/// `count` is the looks left. In the finale, look back at the `members`.
inline constexpr std::string_view examine = "examine";
/// The `item` to get, or the `room` to see on camera
inline constexpr std::string_view fetch = "fetch";
inline constexpr std::string_view clue = "clue";  // both are optional, with no penalty
}  // namespace objective_kind

namespace gauge_kind {
inline constexpr std::string_view night = "night";          // from 1
inline constexpr std::string_view time_left = "time_left";  // of the round, in seconds
inline constexpr std::string_view sanity = "sanity";        // 0 to 100
inline constexpr std::string_view standing = "standing";    // 0 to 100
inline constexpr std::string_view money = "money";          // whole dollars
inline constexpr std::string_view power = "power";          // 1 or 0
/// Seconds since midnight
inline constexpr std::string_view clock = "clock";
/// Listed while 1. The movement is on a camera.
inline constexpr std::string_view blackout = "blackout";  // a scare has put the lamps out
inline constexpr std::string_view movement = "movement";
}  // namespace gauge_kind

namespace screen_kind {
/// It has one page: `mail`, `crew_list`, `shop`, `cctv` or `suspects`.
inline constexpr std::string_view computer = "computer";
/// At the booth, with `papers`, `crew_list` and `transcript`
inline constexpr std::string_view inspection = "inspection";
/// It has a `transcript`.
inline constexpr std::string_view conversation = "conversation";  // with someone at work
/// Each has a `notice`.
inline constexpr std::string_view confirm = "confirm";  // asks whether to end the round
inline constexpr std::string_view reading = "reading";  // a tape on the VCR, a mark or a record
inline constexpr std::string_view report = "report";
inline constexpr std::string_view ending = "ending";
inline constexpr std::string_view sandbox = "sandbox";
}  // namespace screen_kind

namespace panel_kind {
inline constexpr std::string_view mail = "mail";
inline constexpr std::string_view shop = "shop";
inline constexpr std::string_view suspects = "suspects";
inline constexpr std::string_view transcript = "transcript";
/// Always listed. A line's kind is an item's, with its uses in `value`, or `empty`.
inline constexpr std::string_view slots = "slots";
/// Always listed. A line's `value` is its tick.
inline constexpr std::string_view pager = "pager";  // the oldest line is first
/// `date` is today.
inline constexpr std::string_view crew_list = "crew_list";
/// The camera's `room`, and the `members` that a clue there clears
inline constexpr std::string_view cctv = "cctv";
/// The `person`, `number`, `department` and expiry `date` on the subject's pass
inline constexpr std::string_view papers = "papers";
/// A clue has the `members` that it clears. An ending's name is its `topic`.
inline constexpr std::string_view notice = "notice";
}  // namespace panel_kind

namespace line_kind {
inline constexpr std::string_view empty = "empty";
inline constexpr std::string_view heading = "heading";
inline constexpr std::string_view text = "text";          // a paragraph
inline constexpr std::string_view item = "item";          // one of a list
inline constexpr std::string_view question = "question";  // the player's
inline constexpr std::string_view field = "field";  // in a report, `value` is below 0 for bad news
/// `value` is 1 if unread. The open letter is `chosen`.
inline constexpr std::string_view letter = "letter";  // `label` is the sender, `text` the subject
/// `value` is a packed face.
inline constexpr std::string_view photo = "photo";
/// `value` is the true face, beside the true `person`, `number`, `department` and `date`.
inline constexpr std::string_view person = "person";
/// `value` is the price of its `item`.
inline constexpr std::string_view ware = "ware";
/// `value` is its `look`. The one that you are about to name is `chosen`.
inline constexpr std::string_view member = "member";
/// The `members` that it clears
inline constexpr std::string_view clue = "clue";  // `label` is the source
/// `value` is N when it tells fact N, and -N when it replies about it. A right reply has the
/// telling's `detail`.
inline constexpr std::string_view answer = "answer";  // `label` is who speaks
}  // namespace line_kind

// What a text is about, in its Facts. An objective's or a chore's kind can be a topic too.
namespace topic_kind {
/// Of `papers`, or a visitor on the pager
inline constexpr std::string_view arriving = "arriving";
inline constexpr std::string_view leaving = "leaving";
/// Of the lines of `papers`
inline constexpr std::string_view photo = "photo";
inline constexpr std::string_view name = "name";
inline constexpr std::string_view number = "number";
inline constexpr std::string_view department = "department";
inline constexpr std::string_view expiry = "expiry";
/// Of a `letter`. On its `date`, its `person` may have a fault in the line that `detail` names.
inline constexpr std::string_view excuse = "excuse";
/// Of a `person` line
inline constexpr std::string_view due = "due";
inline constexpr std::string_view inside = "inside";
inline constexpr std::string_view left = "left";
/// A heart, in a `member` line or with `members`
inline constexpr std::string_view steady = "steady";
inline constexpr std::string_view irregular = "irregular";
inline constexpr std::string_view failing = "failing";
inline constexpr std::string_view no_heartbeat = "no_heartbeat";
/// In `suspects`, the `members` that you named or looked into
inline constexpr std::string_view named = "named";
inline constexpr std::string_view clockwork = "clockwork";
inline constexpr std::string_view grinning = "grinning";
/// In a report, what a `person` at the booth was
inline constexpr std::string_view genuine = "genuine";
inline constexpr std::string_view stand_in = "stand_in";
/// On `confirm`. `count` is the standing that ending the round costs.
inline constexpr std::string_view unfinished = "unfinished";
/// Pager and camera lines, with any `members`, `item`, `room` or `storey`. A new task's topic is
/// its objective's kind.
inline constexpr std::string_view wandered = "wandered";
inline constexpr std::string_view lost_you = "lost_you";
inline constexpr std::string_view delivered = "delivered";
inline constexpr std::string_view mislaid = "mislaid";
inline constexpr std::string_view door_shut = "door_shut";
inline constexpr std::string_view sabotage = "sabotage";
inline constexpr std::string_view impatient = "impatient";
inline constexpr std::string_view gave_up = "gave_up";
/// Of a prompt at the booth or the crew. At the cast, its topic is an objective's kind.
inline constexpr std::string_view call = "call";
inline constexpr std::string_view inspect = "inspect";
inline constexpr std::string_view talk = "talk";
/// Why nothing is `usable`, with any `item`
inline constexpr std::string_view hands_full = "hands_full";
inline constexpr std::string_view needs_item = "needs_item";
inline constexpr std::string_view too_late = "too_late";
inline constexpr std::string_view unavailable = "unavailable";
/// Of an `encounter`
inline constexpr std::string_view chase = "chase";
inline constexpr std::string_view ambush = "ambush";
inline constexpr std::string_view infiltration = "infiltration";
}  // namespace topic_kind

namespace interaction_kind {
inline constexpr std::string_view confirm = "confirm";
inline constexpr std::string_view shelter = "shelter";  // in the office, as a safe room
inline constexpr std::string_view proceed = "proceed";  // from the report
inline constexpr std::string_view sandbox = "sandbox";  // opens that screen
inline constexpr std::string_view chat = "chat";
inline constexpr std::string_view lamp = "lamp";  // switches the UV lamp
inline constexpr std::string_view admit = "admit";
inline constexpr std::string_view refuse = "refuse";
/// `count` is how many are left, if limited.
inline constexpr std::string_view lock_down = "lock_down";
/// The option is a fact's number, or `file`.
inline constexpr std::string_view ask = "ask";
/// With no screen. The option is the slot, from 1.
inline constexpr std::string_view drop = "drop";
inline constexpr std::string_view apply = "apply";  // the tonic, a battery or the UV lamp
/// The option is a page's kind.
inline constexpr std::string_view page = "page";
/// The option counts the `letter`, `ware` or `member` lines, or the cameras, from 0. Each has any
/// `item`, `members` or `room`.
inline constexpr std::string_view read = "read";
inline constexpr std::string_view buy = "buy";
inline constexpr std::string_view accuse = "accuse";  // asks again before it counts
inline constexpr std::string_view camera = "camera";
}  // namespace interaction_kind

namespace event_kind {
inline constexpr std::string_view round_began = "round_began";
inline constexpr std::string_view round_waning = "round_waning";  // a minute is left
inline constexpr std::string_view rage_began = "rage_began";
inline constexpr std::string_view bays_locked = "bays_locked";
inline constexpr std::string_view heart_failed = "heart_failed";
inline constexpr std::string_view night_ended = "night_ended";
inline constexpr std::string_view mail_came = "mail_came";
inline constexpr std::string_view power_failed = "power_failed";
inline constexpr std::string_view power_restored = "power_restored";
inline constexpr std::string_view door_rattled = "door_rattled";  // it is locked
inline constexpr std::string_view bought = "bought";
inline constexpr std::string_view chore_found = "chore_found";
inline constexpr std::string_view clue_found = "clue_found";
inline constexpr std::string_view breathing = "breathing";  // where Grinny lies in wait
inline constexpr std::string_view bell = "bell";            // at the booth
inline constexpr std::string_view admitted = "admitted";
inline constexpr std::string_view refused = "refused";
inline constexpr std::string_view locked_down = "locked_down";
inline constexpr std::string_view complained = "complained";
inline constexpr std::string_view unravelled = "unravelled";  // a stand-in begins to come apart
inline constexpr std::string_view pleaded = "pleaded";        // one of the crew beats on the glass
inline constexpr std::string_view vanished = "vanished";      // an apparition
inline constexpr std::string_view spotted = "spotted";  // Grinny, on a camera; its ambush is off
inline constexpr std::string_view finale_began = "finale_began";
/// The entity is only clockwork.
inline constexpr std::string_view heart_opened = "heart_opened";
/// The entity is the possessed one.
inline constexpr std::string_view unmasked = "unmasked";
/// `count` is the new value.
inline constexpr std::string_view night_began = "night_began";
inline constexpr std::string_view sanity_settled = "sanity_settled";
inline constexpr std::string_view hour_changed = "hour_changed";
/// `count` is 1 if it failed, or opened.
inline constexpr std::string_view heart_rolled = "heart_rolled";
inline constexpr std::string_view door_moved = "door_moved";
inline constexpr std::string_view shutter_moved = "shutter_moved";
/// `text` is the words. `paged` has the facts of its pager line.
inline constexpr std::string_view paged = "paged";
inline constexpr std::string_view spoke = "spoke";  // one of the crew
// Its `count` is a voice of footage. With no entity, it is on the PA.
inline constexpr std::string_view announced = "announced";
/// Each has the `item`.
inline constexpr std::string_view item_taken = "item_taken";
inline constexpr std::string_view item_dropped = "item_dropped";
inline constexpr std::string_view item_applied = "item_applied";
/// `topic` is the kind of task or encounter, or the name of the scare or sound.
inline constexpr std::string_view task_done = "task_done";
inline constexpr std::string_view encounter = "encounter";
inline constexpr std::string_view scare = "scare";
inline constexpr std::string_view noise = "noise";
}  // namespace event_kind

// What a pass, or a person's line, gives for the field of `papers` with this topic.
inline std::string_view pass_field(const Facts& facts, std::string_view topic) {
  if (topic == topic_kind::name) return facts.person;
  if (topic == topic_kind::number) return facts.number;
  if (topic == topic_kind::department) return facts.department;
  return topic == topic_kind::expiry ? facts.date : std::string_view();
}

// Whether a reply agrees with the telling of its fact. None if the line is no such reply.
inline std::optional<bool> is_consistent(const Line& reply, const Panel& transcript) {
  const auto told = std::ranges::find(transcript.lines, -reply.value, &Line::value);
  if (reply.value >= 0 || told == transcript.lines.end()) return std::nullopt;
  return reply.facts.detail == told->facts.detail;
}

}  // namespace nightshift::inline world
