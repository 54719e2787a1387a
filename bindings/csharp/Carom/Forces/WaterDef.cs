namespace Carom
{
    /// <summary>What fills a sensor, so that the dynamic bodies in it float. A new one is still water.</summary>
    public partial struct WaterDef
    {
        private CaromWaterDef raw;

        internal WaterDef(in CaromWaterDef raw) => this.raw = raw;
    }
}
