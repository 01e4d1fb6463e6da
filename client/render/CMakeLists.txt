pkg_check_modules(render_libraries REQUIRED IMPORTED_TARGET GLOBAL cairo epoxy freetype2 stb)

# Finds an installed font, and copies it to NAME in the build folder, ready to be embedded.
# Further arguments are other folders to look in.
function(find_font name file package)
  find_file(NIGHTSHIFT_FONT_${name} ${file}
    PATHS /usr/share/fonts /usr/local/share/fonts
    PATH_SUFFIXES opentype/${package} ${package} OTF ${ARGN})
  if(NOT NIGHTSHIFT_FONT_${name})
    message(FATAL_ERROR "The font '${file}' is missing. Install fonts-${package}, "
                        "or give its path in -DNIGHTSHIFT_FONT_${name}=PATH.")
  endif()
  configure_file(${NIGHTSHIFT_FONT_${name}} ${name}.otf COPYONLY)
endfunction()
find_font(typewriter "Courier Prime Bold.otf" courier-prime)
find_font(playful "ComicNeue-Bold.otf" comic-neue)
# For players' names in scripts that the typewriter lacks. Its letters are as wide.
find_font(spare "DejaVuSansMono-Bold.ttf" dejavu-core truetype/dejavu dejavu TTF)

nightshift_library(render
  SOURCES offscreen.cpp renderer.cpp warm_up.cpp
          gl/mesh.cpp gl/program.cpp gl/texture.cpp
          hall/glimpses.cpp hall/hall_pass.cpp hall/halos.cpp hall/joinery.cpp hall/lighting.cpp
          hall/paintwork.cpp hall/reach.cpp hall/shape.cpp hall/things.cpp hall/walls.cpp
          paint/backstage.cpp paint/canvas.cpp paint/cartoons.cpp paint/easel.cpp paint/fittings.cpp
          paint/marks.cpp paint/noise.cpp paint/prints.cpp paint/scenery.cpp paint/signage.cpp
          paint/surfaces.cpp paint/typeface.cpp
          passes/album.cpp passes/ball_pass.cpp passes/display_pass.cpp passes/door_motion.cpp
          passes/figure_pass.cpp passes/glow_pass.cpp passes/glyphs.cpp passes/haze_pass.cpp
          passes/overlay_pass.cpp passes/print_pass.cpp passes/room_culling.cpp passes/room_pass.cpp
          passes/shot.cpp passes/tape_faults.cpp passes/tape_pass.cpp passes/wardrobe.cpp
          room/ball_pit.cpp room/bays.cpp room/builder.cpp room/clutter.cpp room/doors.cpp
          room/dressing.cpp room/furniture.cpp room/interior.cpp room/kinds.cpp room/lamplight.cpp
          room/level_model.cpp room/office.cpp room/overhead.cpp room/plant.cpp room/props.cpp
          room/room_mesh.cpp room/workshop.cpp
  PUBLIC model figure
  PRIVATE PkgConfig::render_libraries text Threads::Threads)

file(GLOB shaders CONFIGURE_DEPENDS shaders/*)
nightshift_embed(render nightshift::render::built_in ${shaders}
  ${CMAKE_CURRENT_BINARY_DIR}/typewriter.otf ${CMAKE_CURRENT_BINARY_DIR}/playful.otf
  ${CMAKE_CURRENT_BINARY_DIR}/spare.otf)
