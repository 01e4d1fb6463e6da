#include "client/modes/overtime/ui/site_offer.hpp"

#include <array>

#include "shared/modes/overtime/kinds.hpp"

namespace nightshift::client {
namespace {

// clang-format off
constexpr auto hall_picture = std::to_array<std::string_view>({
    "++++++++++++++++++++++++++++++++",
    "       +                +       ",
    "     ooooo            +++++     ",
    "              gggg              ",
    "                                ",
    "#########    ++++++    #########",
    "# + ++  #    +    +    #  ++ + #",
    "#########    +r  r+    #########",
    "#++  + +#    +    +    # +  +++#",
    "#########    +    +    #########",
    "#  ++ + #    +    +    #++ +   #",
    "#########    +    +    #########",
    "#       #    +    +    #       #",
    "++++++++++++++++++++++++++++++++",
});

constexpr auto building_picture = std::to_array<std::string_view>({
    "  ############################  ",
    "  #    +    +    +    +      #  ",
    "  #    +    + oo +    +      #  ",
    "  #    +    + oo +    +      #  ",
    "  ######################    ##  ",
    "  #                       ## #  ",
    "  # gg    +++  +++      ##   #  ",
    "  #       +++  +++    ##     #  ",
    "++##    ######################++",
    "++# ##        +       +      #++",
    "++#   ##      +  r r  +  oo  #++",
    "++#     ##    +       +  oo  #++",
    "++############################++",
    "++++++++++++++++++++++++++++++++",
});

constexpr auto showroom_picture = std::to_array<std::string_view>({
    "++++++++++++++++++++++++++++++++",
    "        rrrrrrrrrrrrrrrr        ",
    "        rrr o  oo  o rrr        ",
    "        rrr          rrr        ",
    "        rr    +  +    rr        ",
    "### ### rr    +  +    rr ### ###",
    "#g# #+# rr    ++++    rr #o# #g#",
    "#g# #+# r     r++r     r #o# #g#",
    "### ### r     ++++     r ### ###",
    "+++ +++ r    ++++++    r +++ +++",
    "### ### r    ++++++    r ### ###",
    "### ### ################ ### ###",
    "### ### #+#+#+#++#+#+#+# ### ###",
    "++++++++++++++++++++++++++++++++",
});
// clang-format on

constexpr std::array offered_sites{
    OfferedSite{"hall", "One open room, with little between you and it.", hall_picture},
    OfferedSite{"building", "Three floors of passages, and doors that you can shut.",
                building_picture},
    OfferedSite{"showroom", "Rows of cabinets, a stage and party rooms. Every corner is blind.",
                showroom_picture}};

constexpr std::array offered_difficulties{
    OfferedDifficulty{"easy", "It is slower and gives up sooner, and your battery lasts."},
    OfferedDifficulty{"normal", "Every trick works, and none works for long."},
    OfferedDifficulty{"hard", "It comes early, runs faster and hunts for longer."}};

bool is_last_step(const Event& event) {
  return event.kind == event_kind::lesson_learnt && event.count == 0;
}

}  // namespace

constexpr SiteOffer overtime_sites{.sites = offered_sites,
                                   .difficulties = offered_difficulties,
                                   .usual_difficulty = 1,
                                   .ends_lesson = is_last_step};

}  // namespace nightshift::client
