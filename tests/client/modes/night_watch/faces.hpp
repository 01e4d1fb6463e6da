// Faces for tests: between them they have every value of every feature.
#pragma once

#include <vector>

#include "shared/modes/night_watch/face.hpp"

namespace nightshift {

inline constexpr Face plain_face{
    .skin = Skin::tan, .hair = Hair::cropped, .hair_colour = HairColour::brown};

// One list of faces for each feature. The faces in a list are plain except for that feature.
inline std::vector<std::vector<Face>> faces_by_feature() {
  std::vector<std::vector<Face>> lists;
  const auto vary = [&]<typename Feature>(Feature Face::* feature, Feature last) {
    auto& faces = lists.emplace_back();
    for (int value = 0; value <= static_cast<int>(last); ++value) {
      faces.emplace_back(plain_face).*feature = static_cast<Feature>(value);
    }
  };
  vary(&Face::skin, Skin::dark);
  vary(&Face::jaw, Jaw::narrow);
  vary(&Face::nose, Nose::pointed);
  vary(&Face::hair, Hair::receding);
  vary(&Face::hair_colour, HairColour::white);
  vary(&Face::beard, Beard::full);
  vary(&Face::glasses, Glasses::square);
  vary(&Face::blemish, Blemish::freckles);
  vary(&Face::overalls, Overalls::maroon);
  vary(&Face::feminine, true);
  return lists;
}

}  // namespace nightshift
