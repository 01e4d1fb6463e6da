#include "client/render/passes/mesh_cache.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace nightshift::render {
namespace {

constexpr float ember_span = 0.08F;  // glowing vertices this near each other are one patch
constexpr std::size_t most_kept = 80;

std::vector<figure::FigureVertex> find_embers(const figure::FigureMesh& mesh) {
  std::vector<figure::FigureVertex> embers;
  std::vector<float> counts;
  for (const figure::FigureVertex& vertex : mesh.vertices) {
    if (vertex.glow < 0.5F) continue;
    const auto patch = std::ranges::find_if(embers, [&](const figure::FigureVertex& ember) {
      return glm::distance(ember.position, vertex.position) < ember_span;
    });
    if (patch == embers.end()) {
      embers.push_back(vertex);
      counts.push_back(1);
    } else {
      const float count = ++counts[static_cast<std::size_t>(patch - embers.begin())];
      patch->position += (vertex.position - patch->position) / count;
    }
  }
  return embers;
}

template <typename Future>
bool is_ready(const Future& future) {
  return future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace

Mesh figure_mesh(const figure::FigureMesh& from) {
  Mesh mesh(sizeof(figure::FigureVertex),
            {{offsetof(figure::FigureVertex, position), 3},
             {offsetof(figure::FigureVertex, normal), 3},
             {offsetof(figure::FigureVertex, colour), 3},
             {offsetof(figure::FigureVertex, openness), 1},
             {offsetof(figure::FigureVertex, gloss), 1},
             {offsetof(figure::FigureVertex, glow), 1},
             {offsetof(figure::FigureVertex, bones), 2, GL_UNSIGNED_BYTE},
             {offsetof(figure::FigureVertex, blend), 1}});
  mesh.fill(from.vertices, from.indices);
  return mesh;
}

MeshCache::Slot& MeshCache::slot_of(const figure::Figure& figure, figure::Detail detail) {
  const Label label{figure.kind, figure.kind->is_decal ? figure::Detail::distant : detail,
                    figure.look, figure.traces};
  const auto [found, is_new] = slots_.try_emplace(label);
  if (is_new) {
    found->second.pending = std::async(std::launch::deferred, label.kind->build, label.detail,
                                       label.look, label.traces);
  }
  found->second.last_wanted = calls_;
  return found->second;
}

void MeshCache::forget_old_faces() {
  std::erase_if(slots_, [&](const auto& entry) {
    return entry.first.kind->many_looks && entry.second.last_wanted < calls_;
  });
}

void MeshCache::expect(std::span<const figure::Figure> figures) {
  ++calls_;
  std::vector<std::shared_future<figure::FigureMesh>> work;
  for (const figure::Detail detail : {figure::Detail::distant, figure::Detail::close}) {
    for (const figure::Figure& figure : figures) {
      const auto& pending = slot_of(figure, detail).pending;
      if (pending.valid() && !is_ready(pending)) work.push_back(pending);
    }
  }
  if (slots_.size() > most_kept) forget_old_faces();
  if (work.empty() || (builder_.valid() && !is_ready(builder_))) return;
  builder_ = std::async(std::launch::async, [queue = std::move(work)] {
    for (const auto& mesh : queue) mesh.wait();
  });
}

const MeshCache::Outfit& MeshCache::outfit(const figure::Figure& figure, figure::Detail detail) {
  Slot& found = slot_of(figure, detail);
  if (!found.outfit) {
    const figure::FigureMesh& built = found.pending.get();
    found.outfit = {figure_mesh(built), find_embers(built)};
    found.pending = {};
  }
  return *found.outfit;
}

}  // namespace nightshift::render
