// The scene of tests/rewind/everything.rs gives the hash in tests/data/golden.txt.
//
// With the argument `all` it is also played at other frame rates, on several threads and at each SIMD level.

#include "check.h"

static CaromBodyId pile[180], sleeper;
static CaromBodyDef spare_ball;

static CaromBodyDef at(CaromShapeId shape, CaromMaterialId stuff, double x, double y, double z) {
    CaromBodyDef def = carom_body_def();
    def.shape = shape;
    def.material = stuff;
    def.position = carom_vec3(x, y, z);
    return def;
}

static CaromBodyId put(CaromBodyDef def) { return add(&def); }

static CaromBodyId fix(CaromBodyDef def) {
    def.kind = CAROM_BODY_STATIC;
    return add(&def);
}

static CaromMaterialId made_of(CaromMaterialDef def) {
    CaromMaterialId id;
    OK(carom_material_add(world, &def, &id));
    return id;
}

static void join_links(const CaromBodyId *links) {
    const CaromJointKind kinds[5] = {CAROM_JOINT_HINGE, CAROM_JOINT_PIVOT, CAROM_JOINT_SLIDER, CAROM_JOINT_DISTANCE,
                                     CAROM_JOINT_WELD};
    const CaromDriveParts parts[5] = {CAROM_DRIVE_MOTOR, CAROM_DRIVE_CONE, CAROM_DRIVE_LIMIT, CAROM_DRIVE_SPRING,
                                      CAROM_DRIVE_BREAK_FORCE};
    CaromDriveDef drive = carom_drive_def();
    drive.motor_speed = 1, drive.motor_max_force = 50, drive.cone = 0.5, drive.lower = -0.1, drive.upper = 0.1;
    drive.spring_stiffness = 200, drive.spring_damping = 1, drive.spring_rest = 0.5, drive.break_force = 15;
    for (int k = 0; k < 5; k++) {
        CaromJointDef def = carom_joint_def();
        def.kind = kinds[k], def.a = k == 0 ? CAROM_NONE : links[k - 1], def.b = links[k];
        def.point = carom_vec3(39.5 + k, 3, 0), def.point_b = carom_vec3(40 + k, 3, 0), def.axis = carom_vec3(0, 0, 1);
        drive.parts = parts[k];
        CaromJointId joint;
        OK(carom_joint_add(world, &def, &drive, &joint));
    }
}

static void build_space(void) {
    CaromMaterialDef rough = carom_material_def_simple(0, 0.6), soft = carom_material_def();
    rough.rolling_resistance = 0.05;
    soft.elastic = 1, soft.inelastic = 2, soft.heat = 1;
    CaromMaterialId stone = made_of(rough), rubber = material(0.75, 0.5), felt = made_of(soft);
    OK(carom_material_set_pair(world, stone, rubber, felt));

    const CaromVec3 points[4] = {{0.3, 0.3, 0.3}, {0.3, -0.3, -0.3}, {-0.3, 0.3, -0.3}, {-0.3, -0.3, 0.3}};
    const uint32_t triangles[12] = {0, 1, 2, 0, 3, 1, 0, 2, 3, 1, 3, 2};
    const double heights[9] = {0.5, 0.3, 0.5, 0.3, 0, 0.3, 0.5, 0.3, 0.5};
    CaromShapeId ground, hills, slab, dot, solids[8];
    OK(carom_shape_add_plane(world, carom_vec3(0, 1, 0), 0, &ground));
    OK(carom_shape_add_height_field(world, heights, 3, 3, carom_vec2(2, 2), NULL, &hills));
    OK(carom_shape_add_box(world, carom_vec3(1, 0.1, 1), &slab));
    OK(carom_shape_add_point(world, &dot));
    OK(carom_shape_add_sphere(world, 0.25, &solids[0]));
    OK(carom_shape_add_box(world, carom_vec3(0.25, 0.25, 0.25), &solids[1]));
    OK(carom_shape_add_capsule(world, 0.15, 0.2, &solids[2]));
    OK(carom_shape_add_cylinder(world, 0.2, 0.2, &solids[3]));
    OK(carom_shape_add_ellipsoid(world, carom_vec3(0.3, 0.15, 0.2), &solids[4]));
    OK(carom_shape_add_hull(world, points, 4, &solids[5]));
    OK(carom_shape_add_mesh(world, points, 4, triangles, 4, NULL, &solids[6]));
    CaromShapeId round = solids[0], cube = solids[1], capsule = solids[2];
    CaromPartDef parts[2] = {carom_part_def(), carom_part_def()};
    parts[0].shape = cube, parts[0].position.x = -0.25;
    parts[1].shape = round, parts[1].position.x = 0.25, parts[1].material = rubber;
    OK(carom_shape_add_compound(world, parts, 2, &solids[7]));

    fix(at(ground, stone, 0, 0, 0));
    for (unsigned i = 0; i < COUNT(pile); i++) {
        double x = i % 6, y = i / 36, z = i / 6 % 6;
        pile[i] = put(at(i % 5 == 0 ? cube : round, stone, x * 0.52 + y * 0.02, 0.26 + y * 0.52, z * 0.52));
    }
    fix(at(hills, rubber, 10, 0.1, 0));
    CaromBodyDef def;
    for (int k = 0; k < 8; k++) {
        def = at(solids[k], rubber, 11 + k % 3, 1.5, 1 + k / 3), def.angular_velocity = carom_vec3(1, 2, 3), put(def);
    }
    put(at(cube, stone, -20, 0.25, 0));
    put(at(cube, stone, -20, 0.75, 0));

    def = at(slab, stone, -10, 0.1, 0), def.kind = CAROM_BODY_KINEMATIC, def.surface_velocity.x = 0.5;
    CaromBodyId lift = put(def);
    put(at(round, stone, -10, 0.45, 0));
    def = at(slab, rubber, 20, 1, 0), def.one_way.y = 1, def.kick = 1, fix(def);
    def = at(round, rubber, 20, 0.3, 0), def.velocity.y = 6, put(def);
    def = at(round, rubber, 20.75, 3, 0.75), def.on_impact = CAROM_ON_IMPACT_PASS_THROUGH, put(def);
    def = at(dot, rubber, -5, 0.3, 0), def.velocity.x = 100, def.mass = 5, def.on_impact = CAROM_ON_IMPACT_VANISH;
    put(def);

    def = at(cube, stone, 30, 0.25, 0), def.sensor = 1, fix(def);
    CaromBodyId shield = fix(at(round, stone, 32.5, 0.25, 0));
    def = at(round, stone, 29, 0.25, 0), def.velocity.x = 3, def.mass = 1, def.linear_drag = def.angular_drag = 0.1;
    CaromBodyId roller = put(def);
    def = at(capsule, stone, 30, 0.5, 0.39), def.torque.y = 2, def.gravity_scale = 0, def.category = def.mask = 2;
    def.locks = CAROM_LOCK_MOVE_X, def.user_data = 7;
    CaromBodyId top = put(def), links[5];
    spare_ball = at(round, rubber, 1, 4, 1);
    def = at(round, rubber, 2, 4, 2), def.enabled = 0, sleeper = put(def);
    for (int k = 0; k < 5; k++) def = at(cube, stone, 40 + k, 3, 0), def.mass = 1, links[k] = put(def);

    OK(carom_body_move_to(world, lift, carom_vec3(-10, 1, 0), carom_quat(0, 0, 0, 1), 1.5));
    CaromFieldDef spring = carom_field_def();
    spring.radius = 1.5, spring.stiffness = 20, spring.damping = 0.5;
    CaromFieldId field;
    OK(carom_field_add(world, shield, &spring, &field));
    OK(carom_body_schedule_impulse(world, roller, 1.21, carom_vec3(0, 0, 0.2), carom_vec3(0, 0.1, 0)));
    OK(carom_body_set_pair_rule(world, top, roller, CAROM_PAIR_ALWAYS));
    join_links(links);
}

static void edit_space(void) {
    OK(carom_body_apply_impulse_at(world, pile[0], carom_vec3(50, 200, 0), carom_vec3(0, 0.4, 0.1)));
    OK(carom_body_remove(world, pile[1]));
    OK(carom_body_remove(world, pile[2]));
    put(spare_ball);
    OK(carom_body_set_enabled(world, sleeper, 1));
}

static void build_plane(void) {
    const CaromVec2 rim[4] = {{-4, 4}, {-2, 0}, {2, 0}, {4, 4}};
    const CaromVec2 tip[4] = {{0, 0.5}, {-0.5, -0.5}, {0, -0.2}, {0.5, -0.5}};
    CaromMaterialId wood = material(0.5, 0.4);
    CaromShapeId bowl, arrow;
    OK(carom_shape_add_chain(world, rim, 4, 1, &bowl));
    OK(carom_shape_add_polygon(world, tip, 4, &arrow));
    CaromShapeId disc = sphere(0.25);
    fix(at(bowl, wood, 0, 0, 0));
    CaromBodyId sun = fix(at(disc, wood, 0.1, 1, 0)), bodies[4];
    for (int k = 0; k < 4; k++) bodies[k] = put(at(k % 2 ? disc : arrow, wood, k - 1.5, 2.5, 0));
    OK(carom_body_set_attraction(world, sun, 2));
    CaromJointDef def = carom_joint_def();
    def.a = bodies[0], def.b = bodies[1], def.point = carom_vec3(-1, 2.5, 0);
    CaromJointId joint;
    OK(carom_joint_add(world, &def, NULL, &joint));
}

static void edit_plane(void) { OK(carom_world_set_gravity(world, carom_vec3(1, -5, 0))); }

// The state hash at the end, and the checksum of the snapshot.
static uint64_t play(const CaromWorldDef *def, int rate) {
    static uint8_t data[1 << 20];
    start_with(def);
    def->planar ? build_plane() : build_space();
    for (int frame = 1; frame <= 2 * rate; frame++) {
        OK(carom_world_advance_to(world, (double)frame / rate));
        if (2 * frame == rate) def->planar ? edit_plane() : edit_space();
    }
    uint64_t hash, size;
    OK(carom_world_get_state_hash(world, &hash));
    OK(carom_world_save(world, data, sizeof data, &size));
    for (unsigned byte = 0; byte < 8; byte++) hash ^= (uint64_t)data[size - 8 + byte] << 8 * byte;
    return hash;
}

static void check_hash(int rate, uint32_t threads, CaromSimd simd) {
    char path[sizeof __FILE__ + 32], golden[17] = "", found[17];
    snprintf(path, sizeof path, "%.*s../data/golden.txt", (int)(sizeof __FILE__ - sizeof "golden.c"), __FILE__);
    FILE *file = fopen(path, "r");
    CHECK(file && fgets(golden, sizeof golden, file) && fclose(file) == 0);

    CaromWorldDef def = carom_world_def();
    def.threads = threads, def.simd = simd;
    uint64_t hash = play(&def, rate);
    def.planar = 1;
    snprintf(found, sizeof found, "%016llx", (unsigned long long)(hash ^ play(&def, rate)));
    if (strcmp(found, golden) != 0) {
        FAIL(__FILE__, __LINE__, "%s, not %s, at %d Hz, %u threads, SIMD %u", found, golden, rate, threads, simd);
    }
}

static void the_scene_gives_the_golden_hash(void) { check_hash(60, 1, CAROM_SIMD_BEST); }

static void frame_rate_threads_and_simd_do_not_change_it(void) {
    check_hash(30, 2, CAROM_SIMD_BEST);
    check_hash(144, 4, CAROM_SIMD_BEST);
    CaromWorldDef def = carom_world_def();
    for (def.simd = CAROM_SIMD_SSE2; def.simd <= CAROM_SIMD_NEON; def.simd++) {
        CaromWorld *probe;
        if (carom_world_create(&def, &probe) != CAROM_OK) continue;
        OK(carom_world_destroy(probe));
        check_hash(60, 1, def.simd);
    }
}

int main(int count, char **arguments) {
    RUN(the_scene_gives_the_golden_hash);
    if (count > 1 && strcmp(arguments[1], "all") == 0) RUN(frame_rate_threads_and_simd_do_not_change_it);
    return finish();
}
