#include "client/modes/classic/mode.hpp"
#include "shared/modes/classic/kinds.hpp"

namespace nightshift::client {

constexpr ClientMode classic_client{.name = "classic",
                                    .button = "BEGIN SHIFT",
                                    .about = "Find six tapes and get out. Don’t look away.",
                                    .shifts = classic_shifts};

}  // namespace nightshift::client
