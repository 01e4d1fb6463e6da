#include "server/session/greeting.hpp"

#include "shared/net/wire/briefing.hpp"

namespace nightshift::session {

pb::ServerMessage Greeting::answer_to(std::uint32_t request) const {
  pb::ServerMessage message;
  message.set_id(request);
  pb::Joined& joined = *message.mutable_joined();
  joined.set_session(session);
  joined.set_session_id(session_id);
  joined.set_lockstep(lockstep);
  net::to_proto(briefing_of(*setup), *joined.mutable_briefing());
  describe_spectating(spectating, *joined.mutable_spectating());
  return message;
}

}  // namespace nightshift::session
