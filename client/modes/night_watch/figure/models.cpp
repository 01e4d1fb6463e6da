#include "client/modes/night_watch/figure/models.hpp"

#include "client/modes/night_watch/figure/cast/design.hpp"
#include "client/modes/night_watch/figure/cast/suit.hpp"
#include "client/modes/night_watch/figure/crew/parts.hpp"
#include "client/modes/night_watch/figure/crew/stand_in.hpp"
#include "client/modes/night_watch/figure/crew/traces.hpp"

namespace nightshift::figure {

constexpr FigureModel cast_model{
    .build = [](Detail detail, std::uint32_t look,
                std::uint32_t) { return cast::build_mesh(cast::species_of(look), detail); },
    .finest_distant_pixel = 0.007F};

constexpr FigureModel crew_model{
    .build = [](Detail detail, std::uint32_t look,
                std::uint32_t) { return crew::build_mesh(unpack_face(look), detail); },
    .finest_distant_pixel = 0.007F,
    .is_evidence = true,
    .many_looks = true,
    .coarseness = 0.5F};

constexpr FigureModel stuffing_model{
    .build = [](Detail, std::uint32_t, std::uint32_t) { return crew::build_stuffing(); }};

constexpr FigureModel traces_model{.build =
                                       [](Detail, std::uint32_t look, std::uint32_t traces) {
                                         return crew::build_traces(unpack_face(look),
                                                                   unpack_traces(traces));
                                       },
                                   .is_decal = true,
                                   .many_looks = true};

}  // namespace nightshift::figure
