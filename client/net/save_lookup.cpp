#include "client/net/save_lookup.hpp"

#include "client/net/timeouts.hpp"
#include "proto/protocol.pb.h"
#include "shared/text/plain_text.hpp"

namespace nightshift::client {
namespace {

using Status = SaveListing::Status;

Status status_of(const pb::ServerMessage& answer) {
  if (answer.has_refusal()) {
    const pb::Refusal::Code code = answer.refusal().code();
    return code == pb::Refusal::NOT_ALLOWED ? Status::unkept : Status::failed;
  }
  const pb::SaveSummary::Status status = answer.save_summary().status();
  if (status == pb::SaveSummary::NONE) return Status::none;
  if (status == pb::SaveSummary::READY) return Status::found;
  return status == pb::SaveSummary::FINISHED ? Status::finished : Status::failed;
}

}  // namespace

SaveLookup::SaveLookup(const Address& server, const std::string& profile,
                       const std::string& password)
    : server_(server), link_(std::make_unique<net::Link>(server)), listing_{.profile = profile} {
  pb::ClientMessage message;
  message.set_id(1);
  message.mutable_describe_save()->set_profile(profile);
  message.mutable_describe_save()->set_password(password);
  link_->send(message);
}

SaveLookup::~SaveLookup() = default;

void SaveLookup::update(double dt) {
  if (!link_) return;
  waited_ += counted(dt);
  try {
    pb::ServerMessage answer;
    if (!link_->receive(answer, {}) || (!answer.has_save_summary() && !answer.has_refusal())) {
      if (waited_ > patience_seconds) give_up_on(server_);
      return;
    }
    const pb::SaveSummary& summary = answer.save_summary();
    listing_.status = status_of(answer);
    listing_.night = summary.choices().night();
    listing_.hour = summary.hour();
    listing_.notice = plain_text(summary.notice());
    for (const pb::SaveSummary::Kept& kept : summary.kept())
      listing_.kept.push_back(
          {kept.choices().night(), kept.hour(), kept.finished(), kept.written()});
    listing_.problem =
        plain_text(answer.has_refusal() ? answer.refusal().reason() : summary.problem());
  } catch (const net::LinkError& error) {
    listing_.status = Status::failed;
    listing_.problem = error.what();
  }
  link_.reset();
}

}  // namespace nightshift::client
