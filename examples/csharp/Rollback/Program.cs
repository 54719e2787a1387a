// Two players push discs at a ball, each on their own machine. An input reaches the other machine some frames late, so
// each plays on without it, and rolls back and plays again when it comes. They compare hashes of the frames that both
// know in full, and must always agree.

using System;
using System.Collections.Generic;
using Carom;

var players = new[] { new Machine(0), new Machine(1) };
var inFlight = new List<(int Arrival, int Sender, int Frame, Vec2 Push)>();
var random = new Random(7);
var guessedWrong = 0;

for (var frame = 0; frame < Machine.Frames + Machine.Window; frame++)
{
    foreach (var player in players)
    {
        if (frame < Machine.Frames && random.Next(12) == 0)
        {
            var push = player.AimAtBall();
            player.Receive(player.Own, frame, push);
            inFlight.Add((frame + random.Next(2, Machine.Window), player.Own, frame, push));
        }
    }
    foreach (var message in inFlight.FindAll(message => message.Arrival == frame))
    {
        players[1 - message.Sender].Receive(message.Sender, message.Frame, message.Push);
    }
    foreach (var player in players)
    {
        player.PlayThrough(frame);
    }

    guessedWrong += players[0].World.StateHash() == players[1].World.StateHash() ? 0 : 1;
    var settled = frame - Machine.Window + 1;
    if (settled >= 0 && players[0].Before(settled).StateHash() != players[1].Before(settled).StateHash())
    {
        var culprit = players[0].Before(settled).FirstDifference(players[1].Before(settled));
        Console.Error.WriteLine($"the machines disagree at frame {settled}, first about {culprit}");
        return 1;
    }
}

Console.WriteLine($"the two screens differed in {guessedWrong} frames, while inputs were on their way");
foreach (var player in players)
{
    Console.WriteLine(
        $"player {player.Own} rolled back {player.Rollbacks} times and ends on {player.World.StateHash():x16}");
}
return guessedWrong > 0 && players[0].World.StateHash() == players[1].World.StateHash() ? 0 : 1;

/// <summary>One player's copy of the game.</summary>
internal sealed class Machine
{
    public const int Frames = 600;

    /// <summary>No input is this many frames late, so no older state need be kept.</summary>
    public const int Window = 10;

    private readonly Vec2?[,] inputs = new Vec2?[Frames + Window, 2];
    private readonly World[] saved = new World[Window];
    private readonly Body[] discs;
    private readonly Body ball;

    /// <summary>The first frame that has not been played with all the inputs known so far.</summary>
    private int next;
    private int played;

    public Machine(int own)
    {
        Own = own;
        // The machines need not be alike: the number of threads does not change a result.
        World = new World(gravity: (0, 0), planar: true, threads: 1 + own);
        var plastic = World.AddMaterial(restitution: 0.9, friction: 0.2);
        var rink = ShapeDef.Chain(new Vec2[] { (-4, -2), (4, -2), (4, 2), (-4, 2) }, closed: true);
        World.AddBody2D(World.AddShape(rink), plastic, BodyKind.Static);
        Body Disc(double radius, Vec2 position) =>
            World.AddBody2D(new Body2DDef(World.AddShape(ShapeDef.Sphere(radius)), plastic)
            { Position = position, Mass = 4 * radius, LinearDrag = 0.8 });
        discs = new[] { Disc(0.3, (-2, 0.1)), Disc(0.3, (2, -0.3)) };
        ball = Disc(0.15, (0, 0));
    }

    public int Own { get; }
    public World World { get; }
    public int Rollbacks { get; private set; }

    public Vec2 AimAtBall()
    {
        var way = ball.Position - discs[Own].Position;
        return (2 * way.X / way.Length, 2 * way.Y / way.Length);
    }

    /// <summary>The world as it was at the start of one of the latest frames.</summary>
    public World Before(int frame) => saved[frame % Window];

    public void Receive(int player, int frame, Vec2 push)
    {
        inputs[frame, player] = push;
        next = Math.Min(next, frame);
    }

    public void PlayThrough(int last)
    {
        if (next < played)
        {
            // The discs and the ball are still the same bodies afterwards.
            World.Restore(Before(next));
            Rollbacks++;
        }
        for (; next <= last; next++)
        {
            saved[next % Window] = World.Clone(reuse: saved[next % Window]);
            for (var player = 0; player < discs.Length; player++)
            {
                if (inputs[next, player] is Vec2 push)
                {
                    discs[player].ApplyImpulse2D(push);
                }
            }
            World.AdvanceTo((next + 1) / 60.0);
        }
        played = next;
    }
}
