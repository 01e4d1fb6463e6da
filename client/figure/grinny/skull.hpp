// The form of Grinny's head and of the holes in it, in face space.
#pragma once

#include <cstddef>

#include "client/figure/figure.hpp"

namespace nightshift::figure::grinny {

enum class Lip : std::uint8_t { upper, lower };

// Signed distances: to the head with no holes in it, and to each hole.
float skull(glm::vec3 point);
float maw(glm::vec3 point);
float socket(glm::vec3 point, std::size_t side);

// How far along the grin a point lies: -1 and 1 are its corners, and beyond them lie the cheeks.
float along_grin(glm::vec3 point);
float lip_height(Lip lip, float along);

// The horizontal direction in which the grin faces at `along`.
glm::vec3 out_of_grin(float along);

// Points of the skull's surface.
glm::vec3 on_grin(float along, float height);
glm::vec3 on_face(float x, float y);
glm::vec3 on_socket_rim(std::size_t side, float angle);

// Weights a vertex between the head and jaw bones, by its position.
void bind_to_skull(FigureVertex& vertex);

}  // namespace nightshift::figure::grinny
