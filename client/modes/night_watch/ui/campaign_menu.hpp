// Night Watch's campaign menu: choose a profile, then continue its campaign or start again.
#pragma once

#include <optional>
#include <string>

#include "client/ui/form_menu.hpp"
#include "shared/text/unicode.hpp"

namespace nightshift::ui {

class CampaignMenu final : public FormMenu {
 public:
  struct Purpose {
    std::string mode;
    std::optional<JoinRequest> join_request;  // if others are to watch
    bool at_once = false;  // skip the menu: resume the save, or start if there is none
  };

  CampaignMenu(const Settings& settings, Purpose purpose);

  void update(double dt, Turn& turn) override;
  Screen screen() const override { return Screen::campaign; }

 private:
  enum class Page : std::uint8_t { first, replace, restore };

  Form form(const Context& context, const Style& style) const override;
  std::vector<TextField*> fields() override { return {&profile_}; }
  void note_edit(Turn& turn) override;
  void choose(const Form& shown, const Widget& widget, Turn& turn) override;
  void change(Control control, int direction, Turn& turn) override;
  void go_back(Turn& turn) override;

  std::string profile() const { return std::string(trimmed(profile_.text())); }
  client::SaveListing save_in(const Context& context) const;
  void begin(client::Career career, Turn& turn);

  Purpose purpose_;
  TextField profile_{client::max_profile_bytes};
  bool safe_room_;
  Page page_ = Page::first;
  std::optional<double> look_up_in_ = 0;  // seconds, until the server is asked about the profile
};

}  // namespace nightshift::ui
