#include "server/modes/funhouse/bot/bot.hpp"

#include <utility>

#include "server/bots/hands.hpp"
#include "server/modes/funhouse/bot/aim.hpp"
#include "server/modes/funhouse/bot/movement.hpp"
#include "server/modes/funhouse/bot/perception.hpp"
#include "server/modes/funhouse/bot/wayfinding.hpp"

namespace nightshift::funhouse {
namespace {

using namespace duel;
using hex_grid::Side;
using std::chrono::seconds;

// In the order of duellist_names.
enum class Style : std::uint8_t {
  idle,
  careless,  // runs, shoves, and hears nothing
  careful,   // creeps, listens, covers the door that it hears someone behind, and peeks
  camper,    // waits in a corner with its camera on the last sound
};

// Against Grinny, the bot stops covering a door this soon after it has entered a cell. That leaves
// time to peek and move on before the lamp's death would brace Grinny.
constexpr Ticks longest_watch = seconds(4);
constexpr float sure_reach = 5.2F;  // m

}  // namespace

class Duellist::Tactics {
 public:
  Tactics(Style style, Random random, float yaw, Ticks now)
      : style_(style), random_(random), hands_(yaw), entered_(now) {}

  Input play(const View& view, const Entity& self, std::span<const Event> events) {
    const std::size_t before = perception_.cell();
    perception_.take_in(view, self, events, random_);
    if (perception_.cell() != before) {
      patience_.reset();
      entered_ = view.tick;
    }
    const Entity* lamp = find_kind(view.entities, entity_kind::lamp);
    const Move move = decide({view, self, lamp != nullptr ? lamp->state : ""});
    hands_.turn(view.tick, move.look);
    easing_ = move.use;
    shoving_ = move.shove && !shoving_;  // a button must be released between presses
    return hands_.steer({.light = false,
                         .use = move.use,
                         .shove = shoving_,
                         .flash = move.flash,
                         .shown = move.flash ? static_cast<std::uint32_t>(view.tick.count()) : 0},
                        move.walk);
  }

 private:
  struct Now {
    const View& view;
    const Entity& self;
    std::string_view lamp;
  };

  Move decide(const Now& now) {
    const Heard* heard = style_ == Style::careless ? nullptr : perception_.sound(fresh_sound);
    if (heard != nullptr) wanderer_.note(*heard);
    const bool has_shot =
        now.self.carrying && (style_ == Style::careless || !perception_.is_face_hidden());
    if (const std::optional<Move> move = has_shot ? face_enemy(now, heard) : std::nullopt)
      return *move;
    aim_.reset();
    if (!has_shot) {
      flee(now, heard);
    } else if (style_ == Style::careful && !is_pressed(now.view)) {
      if (const std::optional<Move> move = cover_door(now, heard)) return *move;
    }
    if (crossing_) {
      if (const std::optional<Move> move = crossing_->next(now.view, now.self)) return *move;
      if (crossing_->manner() == Manner::peek) search_ends_ = now.view.tick + Ticks(75);
      crossing_.reset();
    }
    if (now.view.tick < search_ends_) return search_cell(now);
    if (style_ == Style::camper && !pointed_side(perception_, now.view) && now.self.carrying)
      return camp(now, heard);
    choose_door(now);
    return {walk_to(now.view, now.self, centre_of(perception_.cell()), creep), hands_.yaw};
  }

  std::optional<Move> face_enemy(const Now& now, const Heard* heard) {
    if (const std::optional<glm::vec3> enemy = perception_.enemy()) {
      if (flat_distance(now.self.position, *enemy) <= sure_reach) return shoot(now, *enemy);
      return Move{walk_to(now.view, now.self, *enemy, 1), bearing(now.self.position, *enemy)};
    }
    if (heard == nullptr) return std::nullopt;
    const bool here = heard->loudness == Loudness::here;
    const bool bursts_in =
        heard->kind == event_kind::door_shoved && heard->loudness != Loudness::far;
    // With no light to wait for, a flash into the dark is the only chance.
    if (now.lamp == entity_state::dead && (here || (bursts_in && is_open(now, *heard))))
      return shoot(now, heard->from);
    if (!here) return std::nullopt;
    aim_.reset();
    return Move{.look = bearing(now.self.position, heard->from)};
  }

  // Whether the door is open, as far as the bot can tell.
  bool is_open(const Now& now, const Heard& heard) const {
    const std::optional<Side> side = perception_.side_of(heard);
    return side && now.view.open_doors[side->door];
  }

  Move shoot(const Now& now, glm::vec3 target) {
    const float way = bearing(now.self.position, target);
    if (!aim_) aim_.emplace(hands_.yaw, way, random_);
    Move move = aim_->follow(now.view.tick, hands_.yaw, way, random_);
    move.use = easing_;  // a door that is let go shuts in front of the lens
    return move;
  }

  // While the bot's lamp is good, the bot waits for its opponent to come.
  std::optional<Move> cover_door(const Now& now, const Heard* heard) {
    if (heard == nullptr || heard->loudness == Loudness::far) return std::nullopt;
    const std::optional<Side> side = perception_.side_of(*heard);
    if (!side || (crossing_ && crossing_->manner() != Manner::ease)) return std::nullopt;
    if (!patience_) patience_ = now.view.tick + random_.between(seconds(1), seconds(7));
    if (!is_duel(now.view)) patience_ = std::min(*patience_, entered_ + longest_watch);
    const bool helpless =
        heard->kind == event_kind::lamp_died || heard->kind == event_kind::panting;
    const bool lit = now.lamp == entity_state::burning || now.lamp == entity_state::catching;
    const bool ambushed = perception_.expects_ambush();  // then Grinny will not come to the bot
    if (lit && !helpless && !ambushed && now.view.tick < *patience_) {
      crossing_.reset();
      return Move{walk_to(now.view, now.self, centre_of(perception_.cell()), creep),
                  bearing(now.self.position, sill_of(*side))};
    }
    if (crossing_ && !(ambushed && lit)) return std::nullopt;
    if (helpless || (lit && (ambushed || random_.below(3) > 0))) {
      cross(now, *side, Manner::peek);
    } else if (const std::optional<Side> other = side_away_from(perception_, heard->from)) {
      cross(now, *other, Manner::ease);
    }
    return std::nullopt;
  }

  void flee(const Now& now, const Heard* heard) {
    std::optional<glm::vec3> danger = perception_.enemy();
    if (!danger && heard != nullptr && heard->loudness != Loudness::far) danger = heard->from;
    if (!danger || style_ == Style::careless) return;
    // With a bulb, the bot only has to outlast Grinny's brace, which a noise would prolong.
    const Manner manner = now.self.carrying ? Manner::ease : Manner::barge;
    if (crossing_ && crossing_->manner() == manner &&
        (!now.self.carrying || !crossing_->leads_to(*danger)))
      return;
    const std::optional<Side> pointed = pointed_side(perception_, now.view);
    const bool safe = pointed && flat_distance(sill_of(*pointed), *danger) > hex_grid::leaf_width;
    if (const std::optional<Side> side = safe ? pointed : side_away_from(perception_, *danger))
      cross(now, *side, manner);
  }

  // Looks round from just inside the door, to one side and then the other.
  Move search_cell(const Now& now) const {
    const float swing = now.view.tick < search_ends_ - Ticks(45) ? 1 : -1;
    return {.look = bearing(now.self.position, centre_of(perception_.cell())) + swing};
  }

  Move camp(const Now& now, const Heard* heard) const {
    constexpr glm::vec3 corner(-1.8F, 0, 0);
    const glm::vec3 centre = centre_of(perception_.cell());
    return {walk_to(now.view, now.self, centre + corner, creep),
            bearing(now.self.position, heard != nullptr ? heard->from : centre)};
  }

  void choose_door(const Now& now) {
    const bool fetching = find_kind(now.view.objectives, objective_kind::spare_bulb) != nullptr;
    const bool hurries = style_ == Style::careless || is_late(now.view) || fetching;
    const Manner manner = hurries ? Manner::barge : Manner::ease;
    if (const std::optional<Side> side = pointed_side(perception_, now.view))
      return cross(now, *side, manner);
    if (!perception_.knows_cell() || fetching) return;
    if (const auto side = wanderer_.choose(perception_, now.view, now.self.carrying, random_))
      cross(now, *side, manner);
  }

  void cross(const Now& now, const Side& side, Manner manner) {
    crossing_.emplace(perception_.cell(), side, manner, now.view.tick);
  }

  Style style_;
  Random random_;
  bots::Hands hands_;
  Ticks entered_;  // its cell
  bool easing_ = false;
  bool shoving_ = false;
  Perception perception_;
  Wanderer wanderer_;
  std::optional<Crossing> crossing_;
  std::optional<Aim> aim_;
  std::optional<Ticks> patience_;  // when the bot will stop covering a door of this cell
  Ticks search_ends_{0};
};

Duellist::Duellist(std::string_view name, std::uint64_t seed)
    : style_(static_cast<std::size_t>(std::ranges::find(duellist_names, name) -
                                      duellist_names.begin())),
      seed_(seed) {}

Duellist::Duellist(Duellist&&) noexcept = default;
Duellist::~Duellist() = default;

Input Duellist::play(const View& view, std::span<const Event> events) {
  const Entity& self = *find_entity(view, view.self->entity);
  const auto style = static_cast<Style>(style_);
  if (view.stage != stage_kind::seeking || style == Style::idle)
    return {.yaw = self.yaw, .light = false};
  if (std::exchange(round_, self.teleports) != self.teleports || !tactics_) {
    const std::uint64_t stream = std::uint64_t{round_} << 8U | static_cast<std::uint32_t>(self.id);
    tactics_ = std::make_unique<Tactics>(style, random_stream(~seed_, stream), self.yaw, view.tick);
  }
  return tactics_->play(view, self, events);
}

}  // namespace nightshift::funhouse
