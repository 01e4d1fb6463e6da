// The options menu: a page for each topic. Every change is made in the settings at once.
#pragma once

#include <optional>

#include "client/ui/menu.hpp"
#include "client/ui/options.hpp"

namespace nightshift::ui {

class OptionsMenu final : public Menu {
 public:
  explicit OptionsMenu(Topic topic) { open_topic(topic); }

  Screen screen() const override { return Screen::options; }
  Page page(const Context& context, const Settings& settings, const Style& style) override;

  // DEFAULTS only asks for Command::restore_defaults, so that it can be confirmed first.
  void restore_defaults(Settings& settings) const;
  bool awaits_key() const { return awaited_.has_value(); }
  // What the open page wants of the microphone.
  audio::MicrophoneUse microphone_use() const;

 private:
  struct KeySlot {
    Action action;
    std::size_t slot = 0;

    bool operator==(const KeySlot&) const = default;
  };

  void open_topic(Topic topic);
  void add_tabs(Page& page, const Style& style);
  void add_keys(Page& page, const Style& style);
  void take_key(platform::Key key, Turn& turn);

  Topic topic_{};
  std::optional<KeySlot> awaited_;  // where the next key is to be bound
  bool testing_ = false;            // the player hears their own microphone
};

}  // namespace nightshift::ui
