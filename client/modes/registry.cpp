#include "client/modes/registry.hpp"

#include <array>

#include "client/modes/classic/mode.hpp"
#include "client/modes/funhouse/mode.hpp"
#include "client/modes/night_watch/mode.hpp"
#include "client/modes/overtime/mode.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::client {
namespace {

void check_offered(std::string_view what, const std::string& name, const auto& offers) {
  std::vector<std::string> names;
  names.reserve(offers.size());
  for (const auto& offer : offers) names.emplace_back(offer.name);
  if (std::ranges::count(names, name) == 0) throw BadInput(unknown_word(what, name, names));
}

}  // namespace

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

const ClientMode& sites_mode() {
  return **std::ranges::find_if(client_modes(),
                                [](const ClientMode* mode) { return mode->sites != nullptr; });
}

void check_site(const std::string& name) { check_offered("site", name, sites_mode().sites->sites); }

void check_difficulty(const std::string& name) {
  check_offered("difficulty", name, sites_mode().sites->difficulties);
}

}  // namespace nightshift::client
