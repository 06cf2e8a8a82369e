// The fast preset's network, of 200 connections. Do not edit: run ./dev train.
//
// ./dev train --preset fast --seed 3 --steps 2600 --batch 128 --connections 200
// It ran on 2027-01-02, for 93 s, on NVIDIA H200.
import taakit.decide;
import taakit.describe;
import taakit.kernel;
import taakit.real;

namespace taakit {

struct FastNetwork : INetwork {
    Filters filters() {
        return { Real(0.20862h), Real(1.1318h), Real(0.23315h), Real(0.89893h),
                 Real(1.9463h), Real(0.21509h), Real(0.057343h), };
    }

    Decision decide(Features features) {
        const Real x[featureCount] = features.values;
        const Real h0 = Bias(0.51514h).shift(-0.57715h, x[1]).add(0.063782h, x[8])
            .add(0.075745h, x[13]).add(-0.12402h, x[16]).limited();
        const Real h2 = Bias(0.71484h).add(0.079163h, x[6]).limited();
        const Real h3 = Bias(-0.23767h).add(-0.10394h, x[7]).add(-0.11456h, x[13])
            .add(0.096497h, x[16]).limited();
        const Real h4 = Bias(-0.017212h).add(-0.019638h, x[6]).add(-0.26001h, x[7])
            .add(0.29907h, x[8]).add(0.12274h, x[9]).add(0.59033h, x[10]).add(-0.16370h, x[13]).limited();
        const Real h5 = Bias(-0.28027h).shift(0.22876h, x[1]).add(-0.14673h, x[8])
            .add(0.15381h, x[9]).add(-0.14380h, x[13]).add(0.099854h, x[14]).limited();
        const Real h6 = Bias(0.58838h).add(0.15552h, x[9]).add(-0.0041962h, x[14]).limited();
        const Real h7 = Bias(0.89209h).shift(-0.0040474h, x[1]).add(0.11877h, x[8])
            .add(0.16064h, x[14]).add(-0.11890h, x[16]).add(0.39868h, h2).limited();
        const Real h8 = Bias(0.73779h).add(-0.035004h, x[6]).add(0.10327h, x[7])
            .add(-0.12842h, x[9]).add(-0.58398h, x[11]).add(0.093384h, x[13]).add(-0.062622h, x[14])
            .add(0.083313h, x[16]).limited();
        const Real h9 = Bias(-0.23572h).add(-0.078308h, x[7]).add(0.77783h, x[12])
            .add(-0.22046h, x[13]).add(0.11737h, x[15]).add(0.096985h, x[16]).add(-0.62256h, h2).limited();
        const Real h10 = Bias(-0.32373h).shift(-0.75000h, x[1]).add(-0.25098h, x[9])
            .add(0.15869h, x[14]).add(1.2803h, h4).limited();
        const Real h11 = Bias(0.11249h).shift(-0.14551h, x[1]).shift(0.074402h, x[2])
            .add(0.037415h, x[6]).add(-0.11755h, x[9]).add(0.40601h, x[11]).add(0.46802h, x[14])
            .add(-0.29102h, x[15]).add(-0.10138h, x[16]).limited();
        const Real h12 = Bias(-1.7783h).shift(0.20312h, x[1]).add(-0.14111h, x[6])
            .add(-0.10529h, x[8]).add(-0.25708h, x[10]).add(0.48267h, x[11]).add(-0.21851h, x[12])
            .add(1.4814h, h2).add(0.24988h, h11).limited();
        const Real h13 = Bias(0.54102h).add(0.13171h, x[8]).add(0.80664h, h3).limited();
        const Real h14 = Bias(0.28687h).shift(0.44189h, x[1]).add(0.067749h, x[7])
            .add(-0.28125h, x[8]).add(-0.11816h, x[9]).add(-0.14343h, x[14]).add(0.12671h, x[16])
            .add(0.33765h, x[17]).add(-0.74561h, h8).add(-0.57471h, h12).limited();
        const Real h15 = Bias(0.70947h).shift(0.40796h, x[1]).add(0.62988h, x[5])
            .add(0.14148h, x[6]).add(0.13171h, x[9]).add(-0.72607h, x[10]).add(0.63672h, x[11])
            .add(-0.15039h, x[15]).add(-0.044586h, x[16]).add(0.55322h, h4).add(-0.70361h, h5).limited();
        const Real h16 = Bias(0.71484h).add(-0.073364h, x[7]).add(-0.21179h, x[9])
            .add(-0.27271h, x[14]).add(0.38647h, x[15]).add(0.19580h, x[16]).add(-0.73047h, h2)
            .add(-0.72998h, h7).add(0.93506h, h14).limited();
        const Real h17 = Bias(-0.029922h).add(-0.21362h, x[9]).add(0.23486h, x[15])
            .add(-0.049072h, x[16]).add(1.7393h, h6).limited();
        const Real h19 = Bias(-1.8994h).add(0.67529h, x[5]).add(-0.072021h, x[6])
            .add(0.12573h, x[7]).add(-0.12952h, x[8]).add(1.1885h, x[10]).add(0.47778h, x[11])
            .add(0.12793h, x[13]).add(-0.36377h, x[14]).add(0.67480h, h4).add(-0.88525h, h8)
            .add(0.71826h, h11).add(-0.042236h, h12).add(-1.3701h, h15).add(0.46899h, h17).limited();
        const Real h20 = Bias(0.28540h).shift(-1.5625h, x[2]).add(-0.38062h, x[8])
            .add(0.19409h, x[15]).add(0.15051h, x[17]).add(1.1152h, h4).add(-1.2715h, h16).limited();
        const Real h21 = Bias(1.1436h).add(-0.25977h, x[7]).add(0.34546h, x[8]).limited();
        const Real h22 = Bias(0.32446h).add(0.17554h, x[7]).add(-0.25366h, x[9])
            .add(0.18823h, x[13]).add(-0.32544h, x[14]).add(0.34106h, x[16]).add(-0.076416h, x[17])
            .add(0.90137h, h5).add(0.44434h, h10).add(-0.33130h, h15).limited();
        const Real h23 = Bias(0.47876h).shift(0.13879h, x[2]).add(-0.056580h, x[6])
            .add(0.20532h, x[8]).add(-0.32568h, x[10]).add(0.059326h, x[13]).add(-0.071167h, x[15])
            .add(0.90576h, h2).add(0.30688h, h5).add(1.3486h, h12).add(-0.38110h, h13)
            .add(-0.28418h, h22).limited();
        const Real y0 = Bias(0.69434h).add(-0.031860h, x[6]).add(-0.094604h, x[8])
            .add(-0.056854h, x[9]).add(-0.13196h, x[11]).add(0.12646h, x[15]).add(0.056152h, x[16])
            .add(-0.51855h, h9).add(0.25586h, h15).add(-0.86035h, h19).limited();
        const Real y1 = Bias(0.84424h).shift(-0.18311h, x[1]).shift(-0.34180h, x[2])
            .add(-0.24536h, x[11]).add(-0.034485h, x[14]).add(0.32715h, h0).add(-0.34692h, h2)
            .add(0.22205h, h5).add(0.28687h, h14).add(-0.37451h, h23).limited();
        const Real y2 = Bias(0.43506h).add(-0.11389h, x[6]).add(0.060699h, x[8])
            .add(-0.72998h, x[11]).add(0.60352h, x[12]).add(-0.090393h, x[13]).add(0.12030h, x[14])
            .add(-0.93750h, h23).limited();
        const Real y3 = Bias(0.96094h).shift(-0.23901h, x[1]).add(-0.029633h, x[7])
            .add(0.33789h, x[10]).add(-0.47388h, x[11]).add(0.071960h, x[14]).add(-0.11133h, h21)
            .add(-0.61230h, h23).limited();
        const Real y4 = Bias(0.18762h).shift(1.3535h, x[4]).add(0.11438h, x[15])
            .add(-0.10181h, x[16]).add(0.86768h, h8).add(0.29907h, h15).limited();
        const Real y5 = Bias(0.65039h).limited();
        const Real y6 = Bias(-0.27832h).shift(-0.26685h, x[0]).add(-0.38525h, x[5])
            .add(-0.096863h, x[8]).add(-0.069519h, x[13]).add(0.081970h, x[15]).add(0.048218h, x[16])
            .add(0.66064h, h0).add(0.19910h, h11).add(0.33765h, h15).add(0.49219h, h20)
            .add(0.89746h, h22).limited();
        const Real y7 = Bias(0.54541h).shift(0.13000h, x[1]).shift(-0.16431h, x[2])
            .add(-0.024460h, x[6]).add(0.056793h, x[8]).add(0.41357h, x[11]).add(0.048096h, x[16])
            .add(0.35522h, h11).add(-0.29688h, h14).add(0.33203h, h16).limited();
        const Real y8 = Bias(-1.0596h).shift(-0.052582h, x[4]).add(0.042633h, x[6])
            .add(0.12878h, x[7]).add(0.36401h, x[11]).add(-0.14978h, x[13]).add(-0.13049h, x[15])
            .add(0.70850h, h7).add(0.36133h, h10).add(-0.57324h, h23).limited();
        return { y0, y1, y2, y3, y4, y5, y6, y7, y8, };
    }
};

}
