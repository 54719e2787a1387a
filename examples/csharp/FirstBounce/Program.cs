// Drops a ball on a floor, and prints each bounce at its exact time.

using System;
using Carom;

using var world = new World(gravity: (0, -9.81, 0));
var rubber = world.AddMaterial(restitution: 0.8);
world.AddBody(world.AddShape(ShapeDef.Plane(normal: (0, 1, 0))), rubber, BodyKind.Static);
var ball = world.AddBody(world.AddShape(ShapeDef.Sphere(0.1)), rubber, position: (0, 2.1, 0), mass: 0.5);

for (var frame = 0; frame < 180; frame++)
{
    world.Step(1.0 / 60);
    foreach (var hit in world.Impacts())
    {
        Console.WriteLine($"bounce at {hit.Time:F6} s and {hit.Speed:F3} m/s");
    }
}
Console.WriteLine($"after {world.Time:F0} s the ball is {ball.Position.Y:F3} m up");
