#include "tools/lab/modes/night_watch/bots/watchman.hpp"

#include "tools/lab/modes/night_watch/bots/controls.hpp"
#include "tools/lab/modes/night_watch/bots/duties.hpp"
#include "tools/lab/modes/night_watch/bots/flight.hpp"
#include "tools/lab/modes/night_watch/bots/menus.hpp"

namespace nightshift::lab::patrol {
namespace {

constexpr float homing_lead = 2;  // m, for a dash to the office in a rage
constexpr float lurker_range = 14;
constexpr float shutting_gap = 0.9F;  // from a door, before it is shut
constexpr Ticks shutting_time{120};   // the bot gives up on a door that someone stands in

class Watchman final : public bots::Bot {
 public:
  Watchman(const FloorPlan& plan, bots::Temper temper, Random random)
      : plan_(plan),
        map_(map_in(plan)),
        temper_(temper),
        reaction_(bots::draw_reaction_time(random)),
        perception_(Random{random.next()}),
        walk_(Random{random.next()}),
        menus_(temper, Random{random.next()}),
        duties_(temper),
        controls_(bots::takes_care(temper)) {}

  bool looks_at(Ticks tick) const override { return tick >= next_glance_; }

  Input play(const View& view, std::span<const Event> events) override {
    events_.insert(events_.end(), events.begin(), events.end());
    if (looks_at(view.tick)) {
      next_glance_ = view.tick + bots::glance_period;
      const Entity& self = *find_entity(view, view.self->entity);
      const Glance glance{plan_, map_, view, self, map_.room_of(self.position), reaction_};
      Wish wish = decide(glance);
      request_ = std::move(wish.request);
      controls_.set(glance, wish);
      events_.clear();
    }
    return controls_.input(view.tick);
  }

  std::optional<Interaction> take_request() override { return std::exchange(request_, {}); }

 private:
  Wish decide(const Glance& glance) {
    const View& view = glance.view;
    note_doors(glance);
    duties_.hear(events_);
    menus_.watch_cast(view, events_);
    const std::optional<Danger> danger =
        bots::takes_care(temper_) ? perception_.observe(glance, events_) : std::nullopt;
    if (view.phase == Phase::caught) return {};
    const bool chased = danger && danger->hunting && !glance.in(room_kind::office);
    if (!view.screen.empty()) {
      if (chased && view.screen != screen_kind::confirm)
        return {.request = Interaction{std::string(interaction_kind::close)}};
      return {.request = menus_.work(glance)};
    }
    if (chased && !can_get_home(glance, *danger)) return flight_.flee(glance, *danger, walk_);

    // The bot stares at a lurking Grinny until it attacks, while there is still room to run.
    const bool wary = danger && !chased && !glance.in(room_kind::office) &&
                      glm::distance(danger->place.at, glance.feet()) < lurker_range;
    if (wary && danger->in_sight) return {.gaze = raised(danger->place.at, 1.6F), .light = true};
    if (left_open_ != nullptr && !chased &&
        flat_distance(glance.feet(), left_open_->at) > shutting_gap)
      return work(*left_open_);

    Wish wish = duties_.attend(glance, menus_.wants_computer(glance), menus_.suspect(), walk_);
    if (wary && wish.use == EntityId::none && map_.room_of(danger->place.near) == glance.room)
      wish.gaze = raised(danger->place.at, 1.6F);
    wish.light |= wary || (bots::takes_care(temper_) && !glance.has_power());
    return wish;
  }

  // In a rage only the office is safe. Otherwise the bot runs there only if it was already going
  // there.
  bool can_get_home(const Glance& glance, const Danger& danger) const {
    return duties_.is_going_home(glance) &&
           lead_to(glance, map_.fix(glance.feet()), danger.place,
                   map_.ways.nearest(Duties::home(map_))) > homing_lead;
  }

  void note_doors(const Glance& glance) {
    if (std::exchange(teleports_, glance.self.teleports) != glance.self.teleports) walk_.stray();
    if (std::exchange(room_, glance.room) != glance.room && bots::takes_care(temper_)) {
      const auto door = std::ranges::find_if(map_.doors, [&](const Doorway& one) {
        return one.kind == door_kind::plain && glm::distance(one.at, glance.feet()) < 1;
      });
      left_open_ = door != map_.doors.end() ? &*door : nullptr;
      passed_at_ = glance.now();
    }
    if (left_open_ != nullptr &&
        (!glance.view.open_doors[left_open_->number] || glance.now() > passed_at_ + shutting_time ||
         glm::distance(left_open_->at, glance.feet()) > 2))
      left_open_ = nullptr;
  }

  const FloorPlan& plan_;
  const Map& map_;
  bots::Temper temper_;
  Ticks reaction_;
  Perception perception_;
  Walk walk_;
  Menus menus_;
  Duties duties_;
  Flight flight_;
  Controls controls_;

  Ticks next_glance_{0};
  std::vector<Event> events_;  // since the last glance
  std::optional<Interaction> request_;
  std::size_t room_ = 0;
  std::uint32_t teleports_ = 0;
  const Doorway* left_open_ = nullptr;  // the door that it has just come through
  Ticks passed_at_{0};
};

}  // namespace

std::unique_ptr<bots::Bot> make_watchman(const FloorPlan& plan, bots::Temper temper,
                                         std::uint64_t seed) {
  return std::make_unique<Watchman>(plan, temper, random_stream(seed, bots::bot_random_stream));
}

}  // namespace nightshift::lab::patrol
