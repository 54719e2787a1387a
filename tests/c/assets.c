// Shapes that are built apart from a world, their parts and sides, and edits to terrain.

#include "check.h"

static const CaromVec3 CORNERS[] = {{0, 0, 0}, {1, 0, 0}, {0, 2, 0}, {0, 0, 3}};
// A tetrahedron of 1 m^3 without its floor.
static const uint32_t FACES[] = {0, 2, 1, 0, 3, 2, 1, 2, 3};

// Registers an asset, and lets it go.
static CaromShapeId taken(CaromAsset *asset) {
    CaromShapeId shape;
    OK(carom_shape_add_asset(world, asset, &shape));
    OK(carom_asset_destroy(asset));
    return shape;
}

static CaromBodyId loose(CaromShapeId shape) {
    CaromBodyDef def = carom_body_def();
    def.shape = shape;
    def.material = material(0, 0);
    return add(&def);
}

// What a ray along y meets, from 5 m off.
static CaromHit plumb(double x, double z, double way) {
    CaromQueryDef ray = carom_query_def();
    CaromHit hit;
    ray.position = carom_vec3(x, -5 * way, z);
    OK(carom_world_cast(world, &ray, carom_vec3(0, way, 0), 99, &hit, sizeof hit));
    return hit;
}

static void a_mesh_goes_through_bytes_into_two_worlds(void) {
    CaromAsset *built, *loaded;
    uint8_t data[2048];
    uint64_t count;
    OK(carom_asset_build_mesh(CORNERS, 4, FACES, 3, NULL, NULL, &built));
    OK(carom_asset_prepare_solid(built));
    OK(carom_asset_save(built, data, sizeof data, &count));
    OK(carom_asset_destroy(built));
    REFUSED(carom_asset_load(data, count - 1, &loaded), CAROM_ERROR_BAD_SNAPSHOT, "asset*truncated");
    OK(carom_asset_load(data, count, &loaded));
    for (int k = 0; k < 2; k++) {
        CaromShapeId shape;
        start_in_space();
        OK(carom_shape_add_asset(world, loaded, &shape));
        NEAR(info_of(loose(shape)).mass, 1000, 1e-6);
    }
    OK(carom_asset_destroy(loaded));
    OK(carom_asset_destroy(NULL));
}

static void a_scale_multiplies_a_shape_that_came_from_another_world(void) {
    CaromAsset *asset;
    CaromShapeInfo info;
    start_in_space();
    OK(carom_asset_build_hull(CORNERS, 4, &asset));
    OK(carom_shape_get_asset(world, taken(asset), &asset));
    OK(carom_asset_get_info(asset, &info, sizeof info));
    CHECK(info.kind == CAROM_SHAPE_HULL && !info.planar);
    start_in_space();
    CaromBodyId body = loose(taken(asset));
    OK(carom_body_set_scale(world, body, carom_vec3(-2, 1, 3)));
    NEAR(info_of(body).mass, 6000, 1e-6);
    NEAR3(info_of(body).centre_of_mass, -0.5, 0.5, 2.25, EXACT);
    NEAR3(info_of(body).scale, -2, 1, 3, 0);
    INVALID(carom_body_set_scale(world, body, carom_vec3(0, 1, 1)), "scale");
}

static void parts_keep_their_settings_and_are_named(void) {
    CaromFigureDef cube = carom_figure_def();
    CaromAsset *box, *compound;
    cube.kind = CAROM_SHAPE_BOX;
    cube.half_extents = carom_vec3(0.5, 0.5, 0.5);
    OK(carom_asset_build_primitive(&cube, &box));
    CaromPartDef parts[2] = {carom_part_def(), carom_part_def()}, part;
    const CaromAsset *shapes[2] = {box, NULL};
    parts[0].sensor = 1;
    parts[0].position.x = 2;
    parts[1].user_data = 7;
    INVALID(carom_asset_build_compound(parts, shapes, 2, &compound), "parts[1]*null");
    shapes[1] = box;
    OK(carom_asset_build_compound(parts, shapes, 2, &compound));
    OK(carom_asset_destroy(box));
    start_in_space();
    CaromShapeId shape = taken(compound);
    fixture(shape);
    ball(5, -1);
    OK(carom_world_step(world, 4.5));
    NEAR(first_event(CAROM_EVENT_SENSOR_ENTERED).time, 2, 1e-6);
    CHECK(first_impact().part_a == 1 && plumb(0, 0, -1).part == 1);
    OK(carom_shape_get_part(world, shape, first_impact().part_a, &part, sizeof part));
    CHECK(part.user_data == 7 && !part.sensor);
    INVALID(carom_shape_get_part(world, shape, 2, &part, sizeof part), "index*2 parts");
}

static void flat_assets_suit_only_a_planar_world(void) {
    const CaromVec2 points[] = {{2, 0}, {0, 0}, {0, 1}};
    CaromAsset *wedge, *chain, *compound;
    CaromShapeId shape;
    CaromPart2dDef part = carom_part2d_def();
    CaromSurfaceDef surface;
    OK(carom_surface_def_init(&surface, sizeof surface));
    surface.one_sided = 1;
    OK(carom_asset_build_polygon(points, 3, &wedge));
    OK(carom_asset_build_chain(points, 2, 0, &surface, &chain));
    const CaromAsset *shapes[] = {wedge};
    OK(carom_asset_build_compound2d(&part, shapes, 1, &compound));
    OK(carom_asset_destroy(wedge));
    INVALID(carom_asset_prepare_solid(chain), "chain*dynamic");
    start_in_space();
    INVALID(carom_shape_add_asset(world, compound, &shape), "planar");
    start(0, 1);
    fixture(taken(chain));
    CHECK(plumb(1, 0, -1).distance == 5 && plumb(1, 0, 1).body == CAROM_NONE);
    NEAR(info_of(loose(taken(compound))).mass, 1000, 1e-6);
}

static void terrain_is_edited_in_play(void) {
    const double level[6] = {0}, raised[] = {2, 2};
    const uint8_t first[] = {1, 0}, second[] = {0, 1};
    double heights[6];
    uint8_t holes[2];
    CaromAsset *asset;
    start_in_space();
    OK(carom_asset_build_height_field(level, 3, 2, carom_vec2(1, 1), NULL, first, NULL, &asset));
    CaromShapeId shape = taken(asset);
    OK(carom_shape_set_one_sided(world, shape, 1));
    fixture(shape);
    CHECK(plumb(0.5, 0.4, -1).body == CAROM_NONE && plumb(1.5, 0.4, 1).body == CAROM_NONE);
    OK(carom_shape_set_holes(world, shape, 0, 0, 2, 1, second));
    OK(carom_shape_set_heights(world, shape, 1, 0, 1, 2, raised));
    NEAR(plumb(0.5, 0.4, -1).distance, 4, EXACT);
    OK(carom_shape_get_heights(world, shape, 0, 0, 3, 2, heights));
    OK(carom_shape_get_holes(world, shape, 0, 0, 2, 1, holes));
    CHECK(heights[3] == 0 && heights[4] == 2 && holes[0] == 0 && holes[1] == 1);
    INVALID(carom_shape_set_heights(world, shape, 2, 0, 2, 1, raised), "block*3");
    INVALID(carom_shape_get_holes(world, shape, 0, 0, 2, 1, NULL), "holes is null");
}

int main(void) {
    RUN(a_mesh_goes_through_bytes_into_two_worlds);
    RUN(a_scale_multiplies_a_shape_that_came_from_another_world);
    RUN(parts_keep_their_settings_and_are_named);
    RUN(flat_assets_suit_only_a_planar_world);
    RUN(terrain_is_edited_in_play);
    return finish();
}
