#include "client/ui/readout.hpp"

#include <fmt/core.h>

#include "client/ui/page.hpp"

namespace nightshift::ui {
namespace {

// A player notices a round trip or a packet loss above these values.
constexpr double slow_seconds = 0.2;
constexpr double heavy_loss = 0.1;

std::string_view privacy_of(const net::LinkQuality& link) {
  if (link.encrypted) return "ENCRYPTED";
  return link.local ? "THIS MACHINE" : "NOT ENCRYPTED";
}

}  // namespace

void add_readout(scene::Overlay& overlay, const Style& style, const client::NetworkState& network) {
  const net::LinkQuality& link = network.link;
  const std::string round_trip =
      link.round_trip > 0 ? fmt::format("{:.0f}", link.round_trip * 1000) : "--";
  const std::string text = fmt::format("PING {} ms · LOSS {:.0f}% · DELAY {:.0f} ms · {} · {}",
                                       round_trip, link.loss * 100, network.delay * 1000,
                                       link.udp ? "UDP" : "TCP", privacy_of(link));
  const bool poor = link.round_trip > slow_seconds || link.loss > heavy_loss;
  add_plated(overlay,
             centred(style, text, 11, 12 * style.menu_scale,
                     poor ? style.colours.amber : style.colours.green),
             style.plate_opacity());
}

}  // namespace nightshift::ui
