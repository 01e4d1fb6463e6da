// What is wrong with a stand-in: its quirks, and the way that it comes apart.
#pragma once

#include <string_view>

#include "client/figure/biped.hpp"

namespace nightshift::figure::crew {

// These do nothing unless `pose` is one of the quirks.
void show_quirk(biped::Posture& posture, std::string_view pose, double seconds);
void unseat_eyes(Figure& figure, std::string_view pose, double seconds);

// `undone` runs from 0 to 1.
void convulse(biped::Posture& posture, float undone, double seconds);
void come_apart(Figure& figure, float undone, double seconds);

// The threads, the wadding and the fingers. It follows the bones of a figure that has come apart.
FigureMesh build_stuffing();

}  // namespace nightshift::figure::crew
