#include "client/modes/classic/mode.hpp"

namespace nightshift::client {

constexpr ClientMode classic_client{.name = "classic",
                                    .button = "BEGIN SHIFT",
                                    .about = "Find six tapes and get out. Don’t look away."};

}  // namespace nightshift::client
