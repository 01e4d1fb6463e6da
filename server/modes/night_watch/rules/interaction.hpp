// The `use` control: finds what the player is facing, and works on it.
#pragma once

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night_watch {

// What `use` would do. The words are shown one after the other.
struct Prompt {
  bool possible = false;
  std::string_view words;
  std::string_view object;
  Ticks time{0};  // how long `use` must be held
  std::string_view topic;
  std::optional<ItemKind> item;  // that is needed
};

// A prompt that says why `use` would do nothing.
constexpr Prompt refusal(std::string_view topic, std::string_view words,
                         std::string_view object = {}) {
  return {.words = words, .object = object, .topic = topic};
}

constexpr Prompt lack_of(ItemKind item, std::string_view words, std::string_view object = {}) {
  return {.words = words, .object = object, .topic = topic_kind::needs_item, .item = item};
}

// Picks the thing in reach that the player faces most squarely.
class Aim {
 public:
  explicit Aim(const ConstContext& context) : facts_(context) {}

  // A `handicap`, in radians, lets other objects win over an object that is seldom wanted.
  void consider(Usable kind, std::size_t index, EntityId entity, glm::vec3 point,
                float handicap = 0) {
    const glm::vec3 gap = point - facts_.feet();
    const float reach = facts_.tuning.round.reach;
    if (glm::dot(flat(gap), flat(gap)) <= reach * reach)
      weigh({kind, static_cast<std::uint32_t>(index), entity}, point, handicap);
  }

  const Focus& best() const { return best_; }

 private:
  void weigh(const Focus& focus, glm::vec3 point, float handicap);

  const ConstContext& facts_;
  Focus best_;
  float least_error_ = 0;
};

// The functions that find and operate one kind of Usable.
struct Use {
  void (*find)(const ConstContext&, Aim&);
  Prompt (*judge)(const ConstContext&, std::uint32_t index);
  void (*perform)(const Context&, std::uint32_t index);
};

// A `find` for a fixture.
template <Usable Kind, Fixture Which>
void find_fixture(const ConstContext& context, Aim& aim) {
  aim.consider(Kind, 0, fixture_entity(static_cast<std::size_t>(Which)),
               context.building.fixture(Which).at);
}

void use_things(const Context& context);
void show_prompt(const ConstContext& context, Self& self);

}  // namespace nightshift::night_watch
