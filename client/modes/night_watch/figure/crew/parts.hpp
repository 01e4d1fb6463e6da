// The mesh of a member of the crew, made to match a Face.
#pragma once

#include "client/figure/clay.hpp"
#include "shared/modes/night_watch/face.hpp"

namespace nightshift::figure::crew {

glm::vec3 colour_of(Skin skin);
glm::vec3 colour_of(HairColour hair);

// These two are centred on the head, with z to the front. `skull` is the bare head.
Clay sculpt_hair(const Face& face);
Clay sculpt_beard(const Face& face, const Clay& skull);

// What is worn over the overalls is dyed into the trunk. `wear_out` adds the years, to any part of
// the clothes.
void add_outerwear(Clay& trunk, const Face& face);
void wear_out(FigureVertex& vertex, const Face& face);

// These are in the figure's own space.
FigureMesh build_head(const Face& face, Detail detail);
FigureMesh build_body(const Face& face, Detail detail);
FigureMesh build_mesh(const Face& face, Detail detail);

}  // namespace nightshift::figure::crew
