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
inline constexpr std::string_view cast = "cast";  // an animatronic; `look` is its Species
inline constexpr std::string_view crew = "crew";  // `look` is a packed Face
inline constexpr std::string_view item =
    "item";  // its state is its kind, and its position is where it rests
inline constexpr std::string_view chore = "chore";    // a task to be found; its state is its kind
inline constexpr std::string_view mark = "mark";      // a clue, scratched into the floor of a bay
inline constexpr std::string_view camera = "camera";  // listed while the player looks through it
inline constexpr std::string_view phantom =
    "phantom";  // a hallucination; its state is what it looks like
// What a scare shows. Its state is the name of a figure, as footage names them.
inline constexpr std::string_view apparition = "apparition";
// Listed during a lockdown, from `since` to `until`. It is where the visitor stands.
inline constexpr std::string_view shutter = "shutter";
// Fixtures, which are drawn as part of the level. Each is positioned at the point to look at.
inline constexpr std::string_view computer = "computer";
inline constexpr std::string_view vcr = "vcr";
inline constexpr std::string_view booth = "booth";  // the desk at the window
inline constexpr std::string_view hopper = "hopper";
inline constexpr std::string_view generator = "generator";
inline constexpr std::string_view cabinet = "cabinet";  // the archive's records
}  // namespace entity_kind

namespace entity_state {
// States of the cast, which can also be `idle`.
inline constexpr std::string_view run_down = "run_down";  // it needs winding
inline constexpr std::string_view hungry = "hungry";
inline constexpr std::string_view astray = "astray";    // it stands away from its bay
inline constexpr std::string_view walking = "walking";  // the crew too
inline constexpr std::string_view following = "following";
inline constexpr std::string_view tended = "tended";      // it is being fed or wound
inline constexpr std::string_view raging = "raging";      // the possessed one, in a rage
inline constexpr std::string_view husk = "husk";          // dead, and standing still
inline constexpr std::string_view prowling = "prowling";  // a husk that walks
// States of the crew, who can also be `idle`.
inline constexpr std::string_view waiting = "waiting";  // for the player
inline constexpr std::string_view impatient = "impatient";
inline constexpr std::string_view working = "working";
inline constexpr std::string_view talking = "talking";
// States of the generator. (Grinny needs no new state: it is `dormant` while it lies in wait.)
inline constexpr std::string_view running = "running";
inline constexpr std::string_view failed = "failed";
// States of a phantom.
inline constexpr std::string_view figure = "figure";  // Grinny's shape
inline constexpr std::string_view murmur = "murmur";
inline constexpr std::string_view footsteps = "footsteps";
inline constexpr std::string_view knocking = "knocking";
}  // namespace entity_state

namespace pose_kind {
// Of the crew, at the window.
inline constexpr std::string_view thanking = "thanking";
inline constexpr std::string_view glaring = "glaring";
inline constexpr std::string_view pleading = "pleading";
inline constexpr std::string_view unravelling = "unravelling";
// What may be wrong with the way that a stand-in wears its body.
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
// Each objective has a label. Objectives that can be acted on now are listed first.
inline constexpr std::string_view leave_office = "leave_office";
inline constexpr std::string_view read_mail = "read_mail";
inline constexpr std::string_view feed = "feed";
inline constexpr std::string_view wind = "wind";
inline constexpr std::string_view lead = "lead";
inline constexpr std::string_view repair = "repair";
inline constexpr std::string_view chore = "chore";      // with no target until it is found
inline constexpr std::string_view visitor = "visitor";  // someone is waiting at the booth
inline constexpr std::string_view fetch =
    "fetch";  // an item to fetch; optional, with no penalty if it is left
inline constexpr std::string_view clue = "clue";  // optional too
inline constexpr std::string_view examine =
    "examine";  // look into a heart; optional, with no target
inline constexpr std::string_view keep_watch = "keep_watch";  // more work is due this round
inline constexpr std::string_view return_to_office = "return_to_office";
}  // namespace objective_kind

namespace gauge_kind {
inline constexpr std::string_view night = "night";          // from 1
inline constexpr std::string_view clock = "clock";          // seconds since midnight
inline constexpr std::string_view time_left = "time_left";  // seconds of the round
inline constexpr std::string_view sanity = "sanity";        // 0 to 100
inline constexpr std::string_view standing = "standing";    // 0 to 100
inline constexpr std::string_view money = "money";          // whole dollars
inline constexpr std::string_view power = "power";          // 1 or 0
// Each of these is listed only while it is 1.
inline constexpr std::string_view blackout = "blackout";  // a scare has put the lamps out
inline constexpr std::string_view movement = "movement";  // Grinny stands before one of the cameras
}  // namespace gauge_kind

namespace screen_kind {
inline constexpr std::string_view computer = "computer";
inline constexpr std::string_view confirm = "confirm";  // asks whether to end the round
inline constexpr std::string_view reading = "reading";  // a tape on the VCR, a mark or a record
inline constexpr std::string_view inspection = "inspection";  // at the booth
inline constexpr std::string_view conversation =
    "conversation";  // with a member of the crew at work
inline constexpr std::string_view report = "report";
inline constexpr std::string_view ending = "ending";
inline constexpr std::string_view sandbox = "sandbox";
}  // namespace screen_kind

namespace panel_kind {
// The HUD's panels.
inline constexpr std::string_view slots =
    "slots";  // a line per slot: kind is the item's or `empty`, `value` its uses
inline constexpr std::string_view pager =
    "pager";  // the latest messages, oldest first; `value` is the tick of each
// The computer's pages. One is listed at a time, and the `page` interaction takes its kind.
inline constexpr std::string_view mail =
    "mail";  // `letter` lines, then the open letter's `field` and `text` lines
inline constexpr std::string_view crew_list =
    "crew_list";  // `person` lines. The visitor's line is also listed at the booth.
inline constexpr std::string_view shop = "shop";  // `ware` lines
inline constexpr std::string_view cctv =
    "cctv";  // its subject is the camera, and `text` lines tell of an oddity
inline constexpr std::string_view suspects = "suspects";  // `member` and `clue` lines
// The other screens' panels.
inline constexpr std::string_view notice = "notice";  // `heading`, `text`, `field` and `item` lines
inline constexpr std::string_view papers =
    "papers";  // a `photo` line, and `field` lines; its subject is the visitor
inline constexpr std::string_view transcript =
    "transcript";  // `question`, `answer` and `heading` lines, oldest first
}  // namespace panel_kind

namespace line_kind {
inline constexpr std::string_view empty = "empty";
inline constexpr std::string_view heading = "heading";  // `text`
inline constexpr std::string_view text = "text";        // a paragraph
inline constexpr std::string_view field =
    "field";  // `label` and `text`; in a report, `value` is below 0 if it is bad news
inline constexpr std::string_view item = "item";  // one of a list
inline constexpr std::string_view letter =
    "letter";  // `label` is the sender, `text` the subject, `value` 1 if unread
inline constexpr std::string_view person =
    "person";  // `label` is the name, `text` the details, `value` a packed Face
inline constexpr std::string_view ware =
    "ware";  // `label` is the name, `text` the use, `value` the price
inline constexpr std::string_view member =
    "member";  // `label` is the name, `text` its health, `value` its Species
inline constexpr std::string_view clue = "clue";          // `label` is the source
inline constexpr std::string_view photo = "photo";        // `value` is a packed Face
inline constexpr std::string_view question = "question";  // the player's
inline constexpr std::string_view answer = "answer";      // `label` is who speaks
}  // namespace line_kind

namespace interaction_kind {
// Offered while no screen is open. `option` is the slot: 1 or 2.
inline constexpr std::string_view drop = "drop";
inline constexpr std::string_view apply =
    "apply";  // swallow the tonic, change the battery, or switch the UV lamp
// The computer. A `read`, `buy` or `accuse` is offered for each `letter`, `ware` or `member`, in
// order.
inline constexpr std::string_view page = "page";
inline constexpr std::string_view read = "read";
inline constexpr std::string_view buy = "buy";
inline constexpr std::string_view camera = "camera";
inline constexpr std::string_view accuse = "accuse";  // asks again before it counts
// Other screens.
inline constexpr std::string_view confirm = "confirm";
inline constexpr std::string_view shelter = "shelter";  // in the office, as a safe room
inline constexpr std::string_view proceed = "proceed";  // from the report
// With the crew.
inline constexpr std::string_view chat = "chat";
inline constexpr std::string_view ask = "ask";
inline constexpr std::string_view lamp = "lamp";  // switches the UV lamp
inline constexpr std::string_view admit = "admit";
inline constexpr std::string_view refuse = "refuse";
inline constexpr std::string_view lock_down = "lock_down";
// `sandbox` opens the sandbox panel. That panel offers `adjust`, whose options are operations such
// as `night 2` or `give fuse`.
inline constexpr std::string_view sandbox = "sandbox";
}  // namespace interaction_kind

namespace event_kind {
inline constexpr std::string_view round_began = "round_began";
inline constexpr std::string_view round_waning = "round_waning";  // a minute is left
inline constexpr std::string_view rage_began = "rage_began";
inline constexpr std::string_view bays_locked = "bays_locked";
// A hand-over emits these events in order. Their counts are the sanity, the hour, and 1 for a
// failure.
inline constexpr std::string_view sanity_settled = "sanity_settled";
inline constexpr std::string_view hour_changed = "hour_changed";
inline constexpr std::string_view heart_rolled = "heart_rolled";
inline constexpr std::string_view heart_failed = "heart_failed";
inline constexpr std::string_view night_began = "night_began";  // count: the night
inline constexpr std::string_view night_ended = "night_ended";
inline constexpr std::string_view paged = "paged";  // it has text
inline constexpr std::string_view mail_came = "mail_came";
inline constexpr std::string_view power_failed = "power_failed";
inline constexpr std::string_view power_restored = "power_restored";
inline constexpr std::string_view door_moved = "door_moved";      // count: 1 if it opened
inline constexpr std::string_view door_rattled = "door_rattled";  // it is locked
inline constexpr std::string_view item_taken = "item_taken";
inline constexpr std::string_view item_dropped = "item_dropped";
inline constexpr std::string_view item_applied = "item_applied";  // text: its kind
inline constexpr std::string_view bought = "bought";
inline constexpr std::string_view task_done = "task_done";  // text: its kind
inline constexpr std::string_view chore_found = "chore_found";
inline constexpr std::string_view clue_found = "clue_found";
inline constexpr std::string_view encounter =
    "encounter";  // text: `chase`, `ambush` or `infiltration`, as Grinny shows itself
inline constexpr std::string_view breathing = "breathing";  // where Grinny lies in wait
inline constexpr std::string_view bell = "bell";            // at the booth
inline constexpr std::string_view spoke = "spoke";          // one of the crew; it has text
inline constexpr std::string_view admitted = "admitted";
inline constexpr std::string_view refused = "refused";
inline constexpr std::string_view locked_down = "locked_down";
inline constexpr std::string_view complained = "complained";
inline constexpr std::string_view shutter_moved = "shutter_moved";  // count: 1 if it rose
inline constexpr std::string_view unravelled = "unravelled";  // a stand-in begins to come apart
inline constexpr std::string_view pleaded = "pleaded";        // one of the crew beats on the glass
inline constexpr std::string_view scare = "scare";            // text: its name
inline constexpr std::string_view vanished = "vanished";      // an apparition
inline constexpr std::string_view noise = "noise";            // text: the name of a sound
// It has text, and its count is a voice of footage. With no entity, it comes over the PA.
inline constexpr std::string_view announced = "announced";
inline constexpr std::string_view unmasked = "unmasked";  // the grin comes through one of the cast
inline constexpr std::string_view heart_opened = "heart_opened";  // and it is only clockwork
inline constexpr std::string_view spotted = "spotted";  // Grinny, on a camera; its ambush is off
inline constexpr std::string_view finale_began = "finale_began";
}  // namespace event_kind

}  // namespace nightshift::inline world
