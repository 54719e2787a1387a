// Shielded ships fly through thousands of asteroids, which split at the instant that they are hit hard.

using System;
using System.Collections.Generic;
using Carom;

const double SplittingSpeed = 12; // m/s
const double ShieldRadius = 6; // m
const double ShieldStiffness = 4e6; // N/m
const double ShieldCapacity = 5e6; // J absorbed by the time that a shield has half its stiffness.
const int Side = 16; // Asteroids along an edge of the belt.
const double Spacing = 10; // m
const ulong Splittable = 2; // A collision category.

using var world = new World(gravity: (0, 0, 0));
var rock = world.AddMaterial(restitution: 0.8, friction: 0.3, density: 500);
Shape[] sizes = Array.ConvertAll(new[] { 0.5, 1, 2 }, radius => world.AddShape(ShapeDef.Sphere(radius)));
var random = new Random(1);
var ships = new Dictionary<Body, Ship>();
var splits = 0;

AddBelt();
AddShips();
var momentum = world.Statistics().Momentum;
Console.WriteLine($"{ships.Count} ships enter a belt of {world.BodyCount - ships.Count} asteroids");

var hardHit = new StopWhen { Impact = true, Categories = Splittable, LeastSpeed = SplittingSpeed };
for (var frame = 1; frame <= 8 * 60; frame++)
{
    // A hard hit stops the world inside the frame, so the pieces fly from that instant.
    StopReason reason;
    do
    {
        reason = world.AdvanceUntil(frame / 60.0, hardHit).Reason;
        AnswerImpacts();
        WearShields();
    }
    while (reason != StopReason.Time);

    if (frame % 120 == 0)
    {
        Console.WriteLine($"{world.Time:F0} s: {splits} splits, {world.BodyCount - ships.Count} asteroids");
    }
}

foreach (var (hull, ship) in ships)
{
    Console.WriteLine(
        $"ship {hull.UserData}: shield met {ship.Deflected} and absorbed {ship.Absorbed / 1000:F0} kJ, "
        + $"hull hit {ship.HullHits} times, now at {hull.Velocity.Length:F1} m/s");
}
var drift = (world.Statistics().Momentum - momentum).Length / momentum.Length;
Console.WriteLine($"total momentum changed by a fraction of {drift:E1}");

Vec3 Scatter(double reach) =>
    2 * reach * new Vec3(random.NextDouble() - 0.5, random.NextDouble() - 0.5, random.NextDouble() - 0.5);

// An asteroid's user data is its index in `sizes`. The smallest do not split.
BodyDef Asteroid(int size, Vec3 position, Vec3 velocity) => new BodyDef(sizes[size], rock)
{
    Position = position,
    Velocity = velocity,
    UserData = (ulong)size,
    Category = size > 0 ? Splittable : 1,
};

void AddBelt()
{
    var belt = new BodyDef[Side * Side * Side];
    for (var i = 0; i < belt.Length; i++)
    {
        var cell = new Vec3(i % Side, i / Side % Side, i / Side / Side) * Spacing;
        belt[i] = Asteroid(random.Next(sizes.Length), cell + Scatter(Spacing / 4), Scatter(8));
    }
    world.AddBodies(belt);
}

void AddShips()
{
    var shape = world.AddShape(ShapeDef.Capsule(radius: 1, halfHeight: 1));
    var steel = world.AddMaterial(restitution: 0.3);
    for (var i = 1; i <= 6; i++)
    {
        var start = new Vec3(-2 * Spacing, i * 2 * Spacing, Side * Spacing / 2);
        var hull = world.AddBody(shape, steel, position: start, velocity: (30, 0, 0), mass: 1e5, userData: (ulong)i);
        ships[hull] = new Ship { Shield = world.AddField(hull, ShieldRadius, ShieldStiffness, damping: 2e4) };
    }
}

void AnswerImpacts()
{
    foreach (var hit in world.Impacts())
    {
        Strike(hit.A, hit);
        Strike(hit.B, hit);
    }
}

void Strike(Body body, in Impact hit)
{
    if (ships.TryGetValue(body, out var ship))
    {
        ship.HullHits++;
    }
    else if (hit.Speed >= SplittingSpeed && body.Exists && body.Category == Splittable)
    {
        Split(body, hit.Normal);
    }
}

// The two pieces fit where the asteroid was, share its mass and momentum, and part across the blow.
void Split(Body asteroid, Vec3 normal)
{
    var (state, size, mass) = (asteroid.State, (int)asteroid.UserData - 1, asteroid.Mass / 2);
    asteroid.Remove();
    var across = Vec3.Cross(normal, Scatter(1));
    across /= across.Length;
    for (var side = -1; side <= 1; side += 2)
    {
        var offset = side * sizes[size].Info.Radius * across;
        var piece = Asteroid(size, state.Position + offset, state.Velocity + side * across);
        piece.Mass = mass;
        world.AddBody(piece);
    }
    splits++;
}

void WearShields()
{
    foreach (var happened in world.Events())
    {
        if (happened.Kind == EventKind.FieldLeft)
        {
            var ship = ships[happened.A];
            ship.Deflected++;
            ship.Absorbed += happened.Value;
            ship.Shield.Stiffness = ShieldStiffness / (1 + ship.Absorbed / ShieldCapacity);
        }
    }
}

sealed class Ship
{
    public Field Shield;
    public int Deflected;
    public int HullHits;
    public double Absorbed; // J
}
