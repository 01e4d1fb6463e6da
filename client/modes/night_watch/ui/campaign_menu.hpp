// Night Watch's campaign menu: choose a profile, then continue its campaign or start again.
#pragma once

#include <optional>
#include <string>

#include "client/ui/menu.hpp"
#include "client/ui/text_field.hpp"
#include "shared/text/unicode.hpp"

namespace nightshift::ui {

class CampaignMenu final : public Menu {
 public:
  struct Purpose {
    std::string mode;
    std::optional<JoinRequest> join_request;  // if others are to watch
    bool at_once = false;  // skip the menu: resume the save, or start if there is none
  };

  CampaignMenu(const Settings& settings, Purpose purpose);

  void update(double dt, Turn& turn) override;
  Screen screen() const override { return Screen::campaign; }
  Page page(const Context& context, const Settings& settings, const Style& style) override;

 private:
  enum class Step : std::uint8_t { first, replace, restore };

  Page first_page(const Style& style, const client::SaveListing& save, const Progress& progress);
  Page replace_page(const Style& style, const client::SaveListing& save);
  Page restore_page(const Style& style, const client::SaveListing& save);
  Effect going_to(Step step);
  Effect beginning(client::Career career);

  std::string profile() const { return std::string(trimmed(profile_.text())); }
  client::SaveListing save_in(const Context& context) const;
  void begin(client::Career career, Turn& turn);

  Purpose purpose_;
  TextField profile_{client::max_profile_bytes};
  std::size_t safe_room_;  // 1 for on
  std::size_t night_ = 0;  // of a new game, from 0
  Step step_ = Step::first;
  std::optional<double> look_up_in_ = 0;  // seconds, until the server is asked about the profile
};

}  // namespace nightshift::ui
