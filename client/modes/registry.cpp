#include "client/modes/registry.hpp"

#include <array>

#include "client/modes/classic/mode.hpp"
#include "client/modes/funhouse/mode.hpp"
#include "client/modes/night_watch/mode.hpp"
#include "client/modes/overtime/mode.hpp"

namespace nightshift::client {

std::span<const ClientMode* const> client_modes() {
  static constexpr std::array modes{&classic_client, &overtime_client, &night_watch_client,
                                    &funhouse_client};
  return modes;
}

const ClientMode& client_mode(std::string_view name) {
  const auto found = std::ranges::find(client_modes(), name, &ClientMode::name);
  return found != client_modes().end() ? **found : *client_modes().front();
}

const ClientMode& campaign_client_mode() {
  return **std::ranges::find_if(client_modes(), &ClientMode::campaign);
}

const ClientMode& match_mode() {
  return **std::ranges::find_if(client_modes(),
                                [](const ClientMode* mode) { return mode->match != nullptr; });
}

const ClientMode& shifts_mode() {
  return **std::ranges::find_if(client_modes(),
                                [](const ClientMode* mode) { return mode->shifts > 1; });
}

}  // namespace nightshift::client
