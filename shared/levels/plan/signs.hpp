// Puts up signs that name the room beyond each doorway and point the way to the most important
// rooms.
#pragma once

#include "shared/levels/plan/layout.hpp"

namespace nightshift::levels::plan {

class Signwriter {
 public:
  Signwriter(const Plan& plan, const Layout& layout);

  // `level` holds what is in the room so far.
  void sign(std::size_t room, Level& level) const;

 private:
  struct Destination {
    std::size_t room;
    std::vector<float> distances;  // from each opening
  };

  std::string directions(std::size_t room, const Wall& wall, float along) const;
  bool put_up_board(std::size_t room, float near, Level& level) const;

  const Plan* plan_;
  const Layout* layout_;
  std::vector<Destination> destinations_;
};

}  // namespace nightshift::levels::plan
