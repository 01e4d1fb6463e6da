// Night Watch's kinds of figure.
#pragma once

#include "client/figure/figure.hpp"

namespace nightshift::figure {

extern const FigureModel cast_model;      // its `look` is a Species
extern const FigureModel crew_model;      // its `look` is a packed Face
extern const FigureModel traces_model;    // what glows on one of the crew
extern const FigureModel stuffing_model;  // what comes out of a stand-in

}  // namespace nightshift::figure
