// The mesh cache. Each figure's mesh is built when first needed, on another thread if there is
// time.
#pragma once

#include <future>
#include <map>
#include <optional>
#include <vector>

#include "client/figure/figure.hpp"
#include "client/render/gl/mesh.hpp"

namespace nightshift::render {

Mesh figure_mesh(const figure::FigureMesh& from);

class MeshCache {
 public:
  struct Outfit {
    Mesh mesh;
    std::vector<figure::FigureVertex> embers;  // the middle of each patch that glows
  };

  // Starts building any meshes that these figures lack, and evicts old faces once there are many.
  void expect(std::span<const figure::Figure> figures);

  // Waits for the mesh, or builds it on this thread. The result is valid until the next `expect`.
  const Outfit& outfit(const figure::Figure& figure, figure::Detail detail);

 private:
  struct Label {
    figure::FigureKind kind{};
    figure::Detail detail{};
    std::uint32_t look = 0;
    std::uint32_t traces = 0;

    auto operator<=>(const Label&) const = default;
  };

  struct Slot {
    std::shared_future<figure::FigureMesh> pending;  // deferred: the first thread to wait builds it
    std::optional<Outfit> outfit;
    std::uint64_t last_wanted = 0;
  };

  Slot& slot_of(const figure::Figure& figure, figure::Detail detail);
  void forget_old_faces();

  std::map<Label, Slot> slots_;
  std::uint64_t calls_ = 0;
  std::future<void> builder_;
};

}  // namespace nightshift::render
