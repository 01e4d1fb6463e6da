#include "server/net/tls_offer.hpp"

#include "shared/net/tls/own_certificate.hpp"
#include "shared/text/log.hpp"
#include "shared/text/user_folders.hpp"

namespace nightshift::server {

TlsOffer::TlsOffer(TlsSettings settings, Address listening, bool on_loopback)
    : settings_(std::move(settings)), address_(std::move(listening)) {
  if (settings_.key.empty()) settings_.key = settings_.certificate;
  if (!on_loopback || settings_.rule != TlsRule::off_loopback || !settings_.certificate.empty())
    context();
}

bool TlsOffer::allows_plain(bool peer_on_loopback) const {
  return settings_.rule == TlsRule::optional ||
         (settings_.rule == TlsRule::off_loopback && peer_on_loopback);
}

const net::TlsContext& TlsOffer::context() {
  if (context_) return *context_;
  context_ = settings_.certificate.empty()
                 ? net::own_certificate(data_folder() + "/server.pem")
                 : net::TlsContext::for_server(settings_.certificate, settings_.key);
  address_.fingerprint = context_->fingerprint();
  log_info("join at " + to_string(address_), {{"fingerprint", address_.fingerprint}});
  return *context_;
}

std::optional<Address> TlsOffer::join_address() const {
  return context_ ? std::optional(address_) : std::nullopt;
}

}  // namespace nightshift::server
